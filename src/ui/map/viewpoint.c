#include "ui/map/viewpoint.h"

int32_t world_pace(const World *world)
{
    return paced(world, 100);
}

bool can_give_orders(const Viewpoint *viewpoint, CivId civ)
{
    return viewpoint->person && viewpoint->viewer == civ && !viewpoint->world->outcome.over;
}

bool issue_order(const Viewpoint *viewpoint, Command command, Line *notice)
{
    Refusal refusal = can_give_orders(viewpoint, command.civ)
                          ? person_command(viewpoint->person, command)
                          : "You can look here, but not give orders.";
    *notice = line_of("%s", refusal ? refusal : "");
    return !refusal;
}

MapScene viewpoint_scene(const Ui *ui, const Viewpoint *viewpoint)
{
    MapScene scene = map_scene(viewpoint->world, viewpoint->viewer);
    scene.lettered = ui_is_colourless(ui);
    return scene;
}

void draw_map_around(Ui *ui, Rect area, const Viewpoint *viewpoint, Hex hex)
{
    if (hex == NONE || area.width == 0)
        return;
    MapScene scene = viewpoint_scene(ui, viewpoint);
    scene.cursor = hex;
    Camera camera = {0};
    camera_place(&camera, viewpoint->world->grid, area);
    camera_centre(&camera, viewpoint->world->grid, hex);
    map_draw(&ui->canvas, &camera, &scene);
}
