#include "ui/play/army_orders.h"

#include "game/military/attack_conditions.h"
#include "text/place_text.h"
#include "text/status_text.h"
#include "ui/map/hex_description.h"
#include "ui/play/cursor.h"
#include "ui/play/draw_screen.h"
#include "ui/play/next_decision.h"
#include "ui/play/select_and_move.h"
#include "ui/play/side_panel.h"
#include "ui/widgets/widgets.h"
#include "view/known.h"

typedef ARRAY(Post) PostList;

static PostList posts_without(const PlayScreen *play, int32_t left_out)
{
    PostList posts = {0};
    const Civ *civ = my_civ(play);
    for (int32_t i = 0; i < civ->posts.count; i++)
        if (i != left_out)
            ARRAY_PUSH(posts, civ->posts.items[i]);
    return posts;
}

/* Frees the list. */
static bool give_posts(PlayScreen *play, PostList *posts)
{
    Command command = my_command(play, COMMAND_POSTS);
    command.posts = posts->items;
    command.amount = posts->count;
    bool obeyed = give_command(play, command);
    ARRAY_FREE(*posts);
    return obeyed;
}

bool drop_post(PlayScreen *play, int32_t post)
{
    PostList posts = posts_without(play, post);
    return give_posts(play, &posts);
}

static TypeId ask_type(PlayScreen *play)
{
    MenuChoiceList choices = {0};
    EACH (const TypeRule, type, play->world->rules->types)
        ARRAY_PUSH(choices, (MenuChoice){.label = line_of("%s", type->about.name),
                                         .detail = line_of("%s", type->about.description)});
    TypeId type = ask_choice(play->ui, "Which kind of group holds it?", &choices, 0);
    ARRAY_FREE(choices);
    return type;
}

static void add_post(PlayScreen *play, PostLine line)
{
    const Piece *piece = selected_piece(play);
    bool held = piece && piece_is_group(piece);
    TypeId type = held ? unit_of(play->world, piece)->type : ask_type(play);
    if (type == NONE)
        return;
    PostList posts = posts_without(play, held ? piece->post : NONE);
    ARRAY_PUSH(posts, (Post){NONE, play->seat->cursor, type, line, HAND_POST_RADIUS,
                             held ? play->selected : NONE, .by_hand = true});
    if (give_posts(play, &posts))
        notify(play, LOOK_PLAIN, "%s will hold this post, and answer any raid within %d hexes.",
               held ? unit_of(play->world, piece_of(play->world, play->selected))->about.name
                    : "An idle group",
               HAND_POST_RADIUS);
}

void plan_post(PlayScreen *play)
{
    enum { NEW_POSTS = 2 };
    const World *world = play->world;
    MenuChoiceList choices = {0};
    ARRAY_PUSH(choices, (MenuChoice){.label = line_of("A front-line post under the cursor"),
                                     .detail = line_of(
                                         "Its group answers raids near by and then returns. New "
                                         "soldiers keep it full. It never joins a wave.")});
    ARRAY_PUSH(choices,
               (MenuChoice){.label = line_of("A back-line post under the cursor"),
                            .detail = line_of("The same, but its group is a reserve: it joins your "
                                              "waves, and fills an empty front-line post.")});
    EACH (const Post, post, my_civ(play)->posts)
        ARRAY_PUSH(choices,
                   (MenuChoice){
                       .label = line_of("Give up the %s post %s", POST_LINE_NAMES[post->line],
                                        place_line(world, post->hex, play->me).text),
                       .note = line_of(
                           "%s", post->holder == NONE
                                     ? "empty"
                                     : unit_of(world, piece_of(world, post->holder))->about.name)});
    int32_t chosen = ask_choice(play->ui, "Guard posts", &choices, 0);
    ARRAY_FREE(choices);
    if (chosen >= NEW_POSTS)
        drop_post(play, chosen - NEW_POSTS);
    else if (chosen != NONE)
        add_post(play, (PostLine)chosen);
}

const Attack *planned_attack(const Civ *civ)
{
    EACH (const Attack, attack, civ->attacks)
        if (attack->rule == NONE && attack->target != NONE)
            return attack;
    return NULL;
}

static int32_t idle_soldiers(const PlayScreen *play)
{
    int32_t soldiers = 0;
    EACH_PIECE_OF (piece, play->world, my_civ(play)) {
        if (group_is_idle(play->world, piece) && !piece_is_naval(play->world, piece))
            soldiers += piece->soldiers;
    }
    return soldiers;
}

/* NONE if no rival's city is known. */
static Hex nearest_enemy_city(const PlayScreen *play)
{
    const World *world = play->world;
    Hex from = play->seat->cursor, nearest = NONE;
    EACH_CITY (city, world)
        if (are_enemies(world, play->me, city->civ) &&
            (nearest == NONE || distance(world, from, city->hex) < distance(world, from, nearest)))
            nearest = city->hex;
    return nearest;
}

static int32_t ask_wave_size(PlayScreen *play, Hex target, int32_t idle)
{
    Line title = line_of("A wave to strike %s", place_line(play->world, target, play->me).text);
    const Threat *siege = first_threat(&play->threats, THREAT_SIEGE);
    Line caution = siege ? line_of(" Beware: enemies are at %s, and its defenders may go too.",
                                   city_at(play->world, siege->hex)->name)
                         : line_of("%s", "");
    Line text = line_of("How many soldiers, at least? You have %d, counting garrisons%s. The wave "
                        "takes whole groups, gathers, and then leads itself.%s",
                        idle, my_civ(play)->posts.count > 0 ? " but not front-line guards" : "",
                        caution.text);
    return ask_number(play, title.text, text.text, most(1, idle));
}

void mark_way_of_wave(PlayScreen *play, const IdList *groups, Hex target, HighlightList *marks)
{
    IdList way = {0};
    if (groups->count > 0 && foresee_wave(play->world, play->paths, groups, target, &way) != NONE) {
        ARRAY_PUSH(way, target);
        mark_route(marks, play->world, &way, 1, LOOK_PATH);
    }
    ARRAY_FREE(way);
}

/* That of all the idle groups. */
static void draw_way_of_wave(PlayScreen *play, Hex target)
{
    IdList groups = {0};
    HighlightList marks = {0};
    list_groups_for_plan(play->world, my_civ(play), target, &groups);
    mark_way_of_wave(play, &groups, target, &marks);
    MapScene scene = map_scene(play->world, play->me);
    scene.marks = &marks;
    draw_panel(play, screen_draw_scene(play, &scene));
    ARRAY_FREE(marks);
    ARRAY_FREE(groups);
}

void send_wave(PlayScreen *play, Hex target, int32_t soldiers)
{
    const Civ *civ = my_civ(play);
    int32_t waves = civ->waves.count;
    Command command = my_command(play, COMMAND_LAUNCH);
    command.hex = target;
    command.amount = soldiers;
    if (!give_command(play, command))
        return;
    play->has_ordered = true;
    select_first(play);
    if (civ->waves.count > waves) {
        const Wave *wave = &civ->waves.items[waves];
        notify(play, LOOK_PLAIN,
               "%s set out, and should be there by turn %d. {wave} calls them home.",
               count_line(wave->soldiers, "soldier").text, wave->arrival);
    } else {
        AttackWait wait = attack_wait(play->world, civ, planned_attack(civ));
        notify(play, LOOK_WARNING, "The wave is planned, but cannot go yet: %s.",
               wait_line(play->world, &wait).text);
    }
}

/* The cursor starts on a rival's city, unless the person has already aimed it. */
static void plan_new_wave(PlayScreen *play)
{
    Command command = my_command(play, COMMAND_PLAN);
    int32_t idle = idle_soldiers(play);
    command.amount = most(1, idle);
    const Tile *tile = shown_tile(play->world, play->me, play->seat->cursor);
    if (own_piece_at(play, play->seat->cursor) || (tile && tile->owner == play->me))
        look_at(play, nearest_enemy_city(play));
    command.hex = ask_hex(play, &(HexPrompt){"Point at what the wave should march on.",
                                             "march here", false, command});
    if (command.hex == NONE)
        return;
    play->selected = NONE;
    play_refresh(play);
    draw_way_of_wave(play, command.hex);
    int32_t soldiers = ask_wave_size(play, command.hex, idle);
    if (soldiers != NONE)
        send_wave(play, command.hex, soldiers);
}

static void steer_wave(PlayScreen *play, Wave wave, WaveState state)
{
    const World *world = play->world;
    wave.state = state;
    wave.arrival = world->turn + distance(world, wave.origin, wave.target);
    Command command = my_command(play, COMMAND_STEER);
    command.wave = &wave;
    give_command(play, command);
}

/* A choice's value is the state that it puts its wave in. */
static void offer_steering(const PlayScreen *play, MenuChoiceList *choices, const Wave *wave)
{
    Line which =
        line_of("the %d sent in turn %d",
                wave_groups(play->world, my_civ(play), wave->serial, NULL), wave->launched);
    Line where = line_of("They were sent to attack %s.",
                         place_line(play->world, wave->target, play->me).text);
    ARRAY_PUSH(*choices, (MenuChoice){.label = line_of("Call home %s", which.text),
                                      .detail = where,
                                      .refusal = wave->state == WAVE_RETURNING
                                                     ? "They are already on their way home."
                                                     : NULL,
                                      .value = WAVE_RETURNING});
    ARRAY_PUSH(
        *choices,
        (MenuChoice){
            .label = line_of("Halt %s", which.text),
            .detail = line_of("%s They will stand where they are, for your orders or another wave.",
                              where.text),
            .value = WAVE_DONE});
}

void plan_wave(PlayScreen *play)
{
    enum { CHOICES_PER_WAVE = 2 };
    const Civ *civ = my_civ(play);
    bool planned = planned_attack(civ);
    MenuChoiceList choices = {0};
    ARRAY_PUSH(choices,
               (MenuChoice){
                   .label = line_of("%s", planned ? "Call off the wave that is planned"
                                                  : "Send another wave"),
                   .detail = line_of(planned ? "Its groups stay as they are."
                                             : "It takes groups that are not in a wave already.")});
    EACH (const Wave, wave, civ->waves)
        offer_steering(play, &choices, wave);
    int32_t chosen =
        planned || civ->waves.count > 0 ? ask_choice(play->ui, "Your waves", &choices, 0) : 0;
    if (chosen > 0)
        steer_wave(play, civ->waves.items[(chosen - 1) / CHOICES_PER_WAVE],
                   (WaveState)choices.items[chosen].value);
    else if (chosen == 0 && planned)
        give_command(play, my_command(play, COMMAND_PLAN));
    else if (chosen == 0)
        plan_new_wave(play);
    ARRAY_FREE(choices);
}

void plan_rally(PlayScreen *play)
{
    EquipOrders orders = my_civ(play)->orders;
    Hex hex = ask_hex(
        play,
        &(HexPrompt){"Point at where new groups should gather, or at the rally point to remove it.",
                     "rally here",
                     false,
                     {.kind = COMMAND_COUNT}});
    if (hex == NONE)
        return;
    orders.rally = hex == orders.rally ? NONE : hex;
    Command command = my_command(play, COMMAND_EQUIP);
    command.orders = &orders;
    give_command(play, command);
}
