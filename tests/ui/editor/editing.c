/* Keys, and the lines that each writes. The cursor starts in the middle of the map, at 2,1. */
#include "support/headless_editor.h"

#include <string.h>

#define MAP "[map]\nrow = . . . . .\nrow =  . . . ^ .\nrow = . . . ^ .\n"
#define BLUE "\n[civ blue]\ncontrol = human\n"
#define SCOUT "\n[group eyes]\nciv = blue\nunit = scout\nat = 2,1 ; the ford\n"
#define SCOUT_AT(hex) "\n[group eyes]\nciv = blue\nunit = scout\nat = " hex " ; the ford\n"

static void assert_edit(const char *before, const char *keys, const char *after)
{
    Text text = edited(before, keys);
    assert_string_equal(text_string(&text), after);
    text_free(&text);
}

static void brushes_paint_fill_and_draw(void **state)
{
    (void)state;
    assert_edit(MAP, "tforest<Enter> ",
                "[map]\nrow = . . . . .\nrow =  . . f ^ .\nrow = . . . ^ .\n");
    assert_edit(MAP, "tforest<Enter>+ ",
                "[map]\nrow = . . f f .\nrow =  . f f f .\nrow = . . f f .\n");
    assert_edit(MAP, "lfhills<Enter>",
                "[map]\nrow = . . . . .\nrow =  . . . n .\nrow = . . . n .\n");
    assert_edit(MAP, "lihvkhh<Enter>",
                "[map]\nrow = ^ ^ ^ . .\nrow =  ^ ^ ^ ^ .\nrow = . . . ^ .\n");
    assert_edit(MAP, "dswamp<Enter>hjdh",
                "[map]\nrow = . . . . .\nrow =  . s s ^ .\nrow = . s . ^ .\n");
    assert_edit(MAP, "dswamp<Enter>hjdZ", MAP);
    assert_edit(MAP, "troad<Enter> tiron<Enter> ",
                MAP "\n[hex 2,1]\nresource = iron\nroad = yes\n");
}

static void things_are_placed_moved_and_deleted(void **state)
{
    (void)state;
    assert_edit(MAP BLUE, "cOld Ford<Enter>",
                MAP BLUE "\n[city old_ford]\nname = Old Ford\nciv = blue\nat = 2,1\n");
    assert_edit(MAP BLUE, "garcher<Enter>h ",
                MAP BLUE "\n[group blue_archer]\nciv = blue\nunit = archer\nat = 2,1\n"
                         "\n[group blue_archer_2]\nciv = blue\nunit = archer\nat = 1,1\n");
    assert_edit(MAP BLUE, "pranged<Enter>",
                MAP BLUE "\n[post blue_post]\nciv = blue\nat = 2,1\ntype = ranged\n");
    assert_edit(MAP BLUE, "obarb<Enter>cC", MAP BLUE "\n[camp camp]\nat = 2,1\n");
    assert_edit(MAP BLUE, "A<Esc>", MAP BLUE "\n[attack blue_attack]\nciv = blue\ntarget = 2,1\n");
    assert_edit(MAP BLUE SCOUT, "mhk<Enter>", MAP BLUE SCOUT_AT("1,0"));
    assert_edit(MAP BLUE SCOUT, "hh<Tab>x", MAP BLUE);
    assert_edit(MAP BLUE SCOUT, "xZUZ", MAP BLUE SCOUT);
}

static void forms_set_each_type_of_value(void **state)
{
    (void)state;
    assert_edit(MAP BLUE,
                "sciv<Enter>/"
                "techs<Enter>archery<Enter>pott<Enter>mason<Enter>pottery<Enter><Enter><Esc><Esc>",
                MAP BLUE "techs = archery, masonry\n");
    assert_edit(
        MAP BLUE,
        "sciv<Enter>/gold<Enter>50<Enter>ll/explored<Enter>y<Enter>/control<Enter><Esc>x<Esc><Esc>",
        MAP "\n[civ blue]\ngold = 52\nexplored = yes\n");
    assert_edit(MAP BLUE SCOUT, "<Enter>/at<Enter>j<Enter><Esc>", MAP BLUE SCOUT_AT("2,2"));
    assert_edit(MAP BLUE, "amessage<Enter>hello<Enter>Hi; there<Home>P<Delete><Enter><Esc>",
                MAP BLUE "\n[message hello]\ntext = \"Pi; there\"\n");
    assert_edit(MAP BLUE, "aunit<Enter>archer<Enter>/strength<Enter>99<Enter><Esc>",
                MAP BLUE "\n[unit archer]\nstrength = 99\n");
}

static void a_form_copies_its_section_and_opens_those_that_it_names(void **state)
{
    (void)state;
    assert_edit(MAP BLUE SCOUT, "<Enter>ch<Enter><Esc>",
                MAP BLUE SCOUT "\n[group eyes_2]\nciv = blue\nunit = scout\nat = 1,1 ; the ford\n");
    assert_edit(MAP BLUE "\n[message m]\ntext = x\n",
                "smessage<Enter>/goal<Enter><Esc>olive<Enter>surv<Enter><Esc><Esc><Esc>",
                MAP BLUE "\n[goal live]\ntask = survive\n\n[message m]\ntext = x\ngoal = live\n");
}

static void a_value_that_is_not_listed_hides_none_that_are(void **state)
{
    (void)state;
    scratch_put("listed.ini", MAP BLUE);
    EditorSession session = {"listed.ini", .keys = "A/target<Enter>"};
    run_editor(&session);
    assert_contains(session.screen, "> 2,1");
    assert_contains(session.screen, "nearest_group");
    assert_edit(MAP BLUE, "A/target<Enter><Enter><Esc>",
                MAP BLUE "\n[attack blue_attack]\nciv = blue\ntarget = 2,1\n");
}

static void tab_goes_to_the_keys_that_are_set(void **state)
{
    (void)state;
    assert_edit(MAP BLUE SCOUT, "<Enter><Tab><Tab><Tab><Enter>j<Enter><Esc>",
                MAP BLUE SCOUT_AT("2,2"));
}

static void a_comment_stays_with_the_section_that_it_touches(void **state)
{
    (void)state;
    assert_edit(MAP "; the sea\n\n; Ours\n[civ blue]\n; Theirs\n[civ red]\n", "troad<Enter> A<Esc>",
                MAP "; the sea\n\n[hex 2,1]\nroad = yes\n\n; Ours\n[civ blue]\n"
                    "\n[attack blue_attack]\nciv = blue\ntarget = 2,1\n; Theirs\n[civ red]\n");
}

static void a_change_to_a_list_is_a_row_and_follows_a_rename(void **state)
{
    (void)state;
    assert_edit(MAP BLUE "techs += archery\n",
                "sciv<Enter>/techs<Enter>pott<Enter><Enter><Esc><Esc>",
                MAP BLUE "techs += archery, pottery\n");
    assert_edit(MAP BLUE SCOUT "[trigger t]\nspawn+=eyes\n", "<Enter><Home><Enter>ears<Enter><Esc>",
                MAP BLUE "\n[group ears]\nciv = blue\nunit = scout\nat = 2,1 ; the ford\n[trigger "
                         "t]\nspawn+=ears\n");
}

static void a_mission_has_the_rules_of_the_campaign_beside_it(void **state)
{
    (void)state;
    const char *mission = MAP BLUE SCOUT "[trigger t]\nset = seen\n";
    scratch_put("one.ini", mission);
    scratch_put("stray.ini", mission);
    scratch_put("saga.ini",
                "[campaign saga]\nmissions = zero, One.ini\n[flag seen]\n"
                "[terrain mire]\nname = Mire\nletter = m\nglyph = %_%\ncolour = purple\n");
    EditorSession session = {"one.ini", .keys = "tmire<Enter> W"};
    run_editor(&session);
    assert_int_equal(session.trials, 1);
    assert_contains(session.screen, "Mire, ");
    session = (EditorSession){"stray.ini"};
    run_editor(&session);
    assert_contains(session.screen, "1 error");
    session = (EditorSession){"saga.ini", .keys = "P"};
    run_editor(&session);
    assert_contains(session.screen, "play --campaign");
}

static void an_id_is_made_fit_for_a_header(void **state)
{
    (void)state;
    assert_edit(MAP "[hex 2,1]\n", "<Enter><Home><Enter>a;b<Enter><Enter> 1 , 0<Enter><Esc>",
                MAP "[hex 1,0]\n");
    assert_edit(MAP BLUE, "sciv<Enter><Home><Enter>Sea; Folk]<Enter><Esc><Esc>",
                MAP "\n[civ sea_folk]\ncontrol = human\n");
}

static void every_kind_has_a_form_with_every_key(void **state)
{
    (void)state;
    for (KindId kind = 0; kind < KIND_COUNT; kind++) {
        if (kind == KIND_MAP)
            continue;
        const Field *last = &KINDS[kind]->fields[KINDS[kind]->field_count - 1];
        scratch_put(line_of("%d.ini", kind).text,
                    section_title(kind, KINDS[kind]->limit ? "x" : "").text);
        Line file = line_of("%d.ini", kind);
        EditorSession session = {file.text, .keys = "s<Down><Enter><End>"};
        run_editor(&session);
        assert_contains(session.screen, line_of("   %s ", last->key).text);
    }
}

static void a_file_with_errors_is_shown_and_mended(void **state)
{
    (void)state;
    const char *broken = "[map]\nrow = . . Z . .\nrow =  . . .\nrow = . . . ^ .\n" BLUE SCOUT
                         "\n[group lost]\nciv = blue\nunit = sperman\nat = 0,0\noops\n"
                         "\n[city home]\nciv = blue\nat = 0,2\n";
    scratch_put("broken.ini", broken);
    EditorSession session = {"broken.ini", .keys = "Psperman"};
    run_editor(&session);
    assert_int_equal(session.trials, 0);
    assert_contains(session.screen, "did you mean 'spearman'");
    session = (EditorSession){"broken.ini"};
    run_editor(&session);
    assert_contains(session.screen, "no terrain has the letter 'Z'");
    assert_contains(session.screen, "*home");
    assert_contains(session.screen, " ? ");
    assert_contains(session.screen, " ! ");
    session = (EditorSession){"broken.ini",
                              .keys = "!sperman<Enter><Enter>spearm<Enter><Esc>!oops<Enter>x<Esc>"
                                      "tgrass<Enter>ll kljll PW"};
    run_editor(&session);
    assert_int_equal(session.trials, 2);
}

static Input use_mouse(EditorSession *session)
{
    Input **next = session->context;
    return *(*next)++;
}

static void assert_mouse(const char *keys, Input *inputs, const char *after)
{
    scratch_put("m.ini", MAP BLUE SCOUT);
    EditorSession session = {"m.ini", .keys = keys, .more = use_mouse, .context = &inputs};
    run_editor(&session);
    Text text = scratch_read("m.ini");
    assert_string_equal(text_string(&text), after);
    text_free(&text);
}

static void a_drag_moves_a_thing_or_paints_one_stroke(void **state)
{
    (void)state;
    /* At 80 by 24, these are on 2,1 and 0,1. */
    const Input press = {INPUT_CLICK, .at = {28, 12}}, drag = {INPUT_DRAG, .at = {20, 12}},
                undo = {INPUT_KEY, 'Z'}, save = {INPUT_KEY, 'S'}, end = {INPUT_QUIT};
    assert_mouse("", (Input[]){press, drag, save, end}, MAP BLUE SCOUT_AT("0,1"));
    assert_mouse("thills<Enter>", (Input[]){press, drag, save, end},
                 "[map]\nrow = . . . . .\nrow =  n n n ^ .\nrow = . . . ^ .\n" BLUE SCOUT);
    assert_mouse("thills<Enter>", (Input[]){press, drag, undo, save, end}, MAP BLUE SCOUT);
}

static void a_new_scenario_has_no_errors(void **state)
{
    (void)state;
    static const char *const STARTS[] = {"<Enter><Enter>", "cont<Enter>40x24<Enter>"};
    for (int32_t i = 0; i < COUNT_OF(STARTS); i++) {
        Line file = line_of("new_%d.ini", i), keys = line_of("%sWS", STARTS[i]);
        EditorSession session = {file.text, .keys = keys.text};
        run_editor(&session);
        assert_int_equal(session.trials, 1);
        assert_contains(session.screen, i ? "40x24" : "30x20");
        Text text = scratch_read(file.text);
        assert_int_equal(
            strstr(text.bytes, "\nresource = iron\n") && strstr(text.bytes, "\n[city "), i);
        text_free(&text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(brushes_paint_fill_and_draw),
        SCRATCH_TEST(things_are_placed_moved_and_deleted),
        SCRATCH_TEST(forms_set_each_type_of_value),
        SCRATCH_TEST(a_form_copies_its_section_and_opens_those_that_it_names),
        SCRATCH_TEST(a_value_that_is_not_listed_hides_none_that_are),
        SCRATCH_TEST(tab_goes_to_the_keys_that_are_set),
        SCRATCH_TEST(a_comment_stays_with_the_section_that_it_touches),
        SCRATCH_TEST(a_change_to_a_list_is_a_row_and_follows_a_rename),
        SCRATCH_TEST(a_mission_has_the_rules_of_the_campaign_beside_it),
        SCRATCH_TEST(an_id_is_made_fit_for_a_header),
        SCRATCH_TEST(every_kind_has_a_form_with_every_key),
        SCRATCH_TEST(a_file_with_errors_is_shown_and_mended),
        SCRATCH_TEST(a_drag_moves_a_thing_or_paints_one_stroke),
        SCRATCH_TEST(a_new_scenario_has_no_errors),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
