#include "ui/map/viewpoint.h"

int32_t world_pace(const World *world)
{
    return paced(world, 100);
}

bool in_command(const Vantage *vantage, CivId civ)
{
    return vantage->match && vantage->viewer == civ && !vantage->world->outcome.over;
}

bool issue_order(const Vantage *vantage, Command command, Line *notice)
{
    Refusal refusal = in_command(vantage, command.civ) ? match_command(vantage->match, &command)
                                                       : "You can look here, but not give orders.";
    *notice = line_of("%s", refusal ? refusal : "");
    return !refusal;
}

const RealmMind *advisers_of(const Vantage *vantage, CivId civ)
{
    static const RealmMind BLANK;
    return vantage->match ? &match_state(vantage->match)->rivals.items[civ].realm : &BLANK;
}

MapScene vantage_scene(const Ui *ui, const Vantage *vantage)
{
    MapScene scene = map_scene(vantage->world, vantage->viewer);
    scene.lettered = ui_is_colourless(ui);
    return scene;
}

void draw_place(Ui *ui, Rect area, const Vantage *vantage, Hex hex)
{
    if (hex == NONE || area.width == 0)
        return;
    MapScene scene = vantage_scene(ui, vantage);
    scene.cursor = hex;
    Camera camera = {0};
    camera_place(&camera, vantage->world->grid, area);
    camera_centre(&camera, vantage->world->grid, hex);
    map_draw(&ui->canvas, &camera, &scene);
}
