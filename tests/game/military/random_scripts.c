/* What must hold of every launch, over random armies, posts and attacks. */
#include "game/military/attack_conditions.h"
#include "support/field_scenario.h"

enum { SCRIPTS = 120, TURNS = 6, MOST_PIECES = 256 };

static const char *const TYPES[] = {"melee", "anti_horse", "ranged", "mounted"};
static const char *const UNITS[] = {"warrior", "spearman", "archer", "horseman"};

static void write_army(Text *ini, Random *random)
{
    for (int32_t i = random_below(random, 14); i >= 0; i--) {
        int32_t type = random_below(random, COUNT_OF(TYPES)), x = 16 + i / 7 * 2, y = i % 7;
        int32_t soldiers = 1 + random_below(random, 12), role = random_below(random, 4);
        text_add(ini, "[group g%d]\nciv = red\nunit = %s\nsoldiers = %d\nat = %d,%d\n", i,
                 UNITS[type], soldiers, x, y);
        if (role > 0)
            text_add(ini, "post = p%d\n[post p%d]\nciv = red\ntype = %s\nline = %s\nat = %d,%d\n",
                     i, i, TYPES[type], role == 1 ? "front" : "back", x, y);
    }
}

static void write_attacks(Text *ini, Random *random)
{
    for (int32_t i = random_below(random, 3); i >= 0; i--) {
        int32_t soldiers = 1 + random_below(random, 24), delay = random_below(random, 200);
        text_add(ini, "[attack a%d]\nciv = red\nrepeat = %s\nsoldiers = %d\ndelay = %ds\n", i,
                 random_chance(random, 60) ? "yes" : "no", soldiers, delay);
        if (random_chance(random, 50))
            continue;
        int32_t type = random_below(random, COUNT_OF(TYPES) - 1), count = random_below(random, 3);
        text_add(ini, "groups = %d %s, %d %s\n", 1 + random_below(random, 2), TYPES[type], count,
                 TYPES[type + 1]);
    }
}

/* Each piece as it was at the event before. */
typedef struct {
    Piece before[MOST_PIECES];
    int32_t launches, from_posts;
} Witness;

static void check_group(Witness *witness, const World *world, const Civ *civ, const Piece *group)
{
    const Piece *was = &witness->before[id_of_piece(world, group)];
    assert_int_equal(was->tag.serial, group->tag.serial);
    assert_int_equal(was->soldiers, group->soldiers);
    assert_int_equal(was->wave, 0);
    assert_false(piece_is_fighting(world, group));
    if (was->post == NONE)
        return;
    witness->from_posts++;
    assert_int_equal(civ->posts.items[was->post].line, LINE_BACK);
    /* No idle group of its type stays that has no post, or a later one. */
    EACH_ID (id, civ->facts.pieces) {
        const Piece *other = piece_of(world, id);
        if (unit_of(world, other)->type == unit_of(world, group)->type &&
            group_is_idle(world, other))
            assert_true(other->post != NONE && other->post < was->post);
    }
}

static void check_launch(Witness *witness, const World *world, const Event *event)
{
    const AttackRule *rule = &world->rules->attacks.items[event->subject];
    const Civ *civ = civ_of(world, event->civ);
    int32_t counts[MAX_GROUP_TYPES] = {0};
    IdList groups = {0};
    assert_true(wave_groups(world, civ, event->wave, &groups) >= rule->soldiers);
    assert_true(event->clock >= rule->delay && event->clock % 1200 == 0);
    EACH_ID (id, groups) {
        counts[unit_of(world, piece_of(world, id))->type]++;
        check_group(witness, world, civ, piece_of(world, id));
    }
    for (TypeId type = 0; type < world->rules->types.count && !rule->groups.mixed; type++)
        assert_true(rule->groups.counts[type] ? counts[type] >= rule->groups.counts[type]
                                              : counts[type] == 0);
    witness->launches++;
    ARRAY_FREE(groups);
}

static void hear(void *context, const World *world, const Event *event)
{
    Witness *witness = context;
    if (event->kind == EVENT_ATTACK_LAUNCHED)
        check_launch(witness, world, event);
    assert_true(world->pieces.count <= MOST_PIECES);
    for (PieceId id = 0; id < world->pieces.count; id++)
        witness->before[id] = *piece_of(world, id);
}

static void launches_keep_every_rule(void **state)
{
    (void)state;
    Witness witness = {0};
    for (uint64_t seed = 1; seed <= SCRIPTS; seed++) {
        Random random = random_stream(seed, 0);
        Text ini = {0};
        text_add(&ini, BATTLEFIELD "techs = all\nleather_gear = 20\nleather_equip_rate = %ds\n",
                 5 + random_below(&random, 90));
        write_army(&ini, &random);
        write_attacks(&ini, &random);
        text_add(&ini, GROUP_OF("barbarians", "wild", "archer", 9, "15,3"));
        Fixture *fixture = fixture_new("%s", ini.bytes);
        match_listen(fixture->match, (EventListener){hear, &witness});
        play_turns(fixture, TURNS);
        fixture_free(fixture);
        text_free(&ini);
    }
    assert_true(witness.launches > SCRIPTS && witness.from_posts > SCRIPTS / 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(launches_keep_every_rule)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
