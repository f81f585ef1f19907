#include "rules/rules.h"

#define TACTIC(member, value, help) FIELD_AS(#member, TacticsRules, member, REQUIRED, help, value)

static const Field TACTICS_FIELDS[] = {
    TACTIC(post_radius, NUMBER(0, MAX_POST_RADIUS),
           "The radius of the posts that the AI lays out."),
    TACTIC(post_review, TURNS(1, 1000), "How often it revises them."),
    TACTIC(back_posts, NUMBER(0, 20), "Back-line posts around the capital."),
    TACTIC(danger_post, NUMBER(1, 100000), "The danger at which a city gets a second front post."),
    TACTIC(defence_radius, NUMBER(0, 20), "Idle groups relieve a city from this far away."),
    TACTIC(errand_radius, NUMBER(0, 50), "How far from a city it goes for a camp or a prisoner."),
    TACTIC(errand_odds, PERCENT(0, 10000), "The strength that it sends, against a camp's."),
    TACTIC(rest_health, NUMBER(0, FULL_HEALTH), "A group below this health withdraws to rest."),
    TACTIC(march_pace, PERCENT(0, 1000), "Turns that a wave is guessed to take for each hex."),
    TACTIC(column_pace, PERCENT(100, 1000), "A wave's time over a route, to that of a lone group."),
    TACTIC(gather_turns, TURNS(0, 100), "The longest that a wave gathers."),
    TACTIC(march_slack, PERCENT(100, 1000), "A wave goes home after this share of its estimate."),
    TACTIC(siege_turns, TURNS(1, 1000), "The longest that a wave fights at one target."),
    TACTIC(spread, NUMBER(1, 20), "How far a group may run ahead of the middle of its wave."),
    TACTIC(retreat_strength, PERCENT(0, 100), "A wave goes home with under this share of its men."),
    TACTIC(plan_turn, TURNS(0, MAX_TURNS), "The first turn of an attack that the AI plans itself."),
    TACTIC(plan_odds, PERCENT(0, 10000),
           "The strength that such an attack needs, to its target's."),
    TACTIC(plan_soldiers, NUMBER(1, 1000), "The fewest soldiers in such an attack."),
    TACTIC(assault_notice, TURNS(0, 1000),
           "A final assault is announced this long before it starts."),
    TACTIC(assault_muster, TURNS(0, 1000), "Other attacks are held this long before it starts."),
};

const Kind TACTICS_KIND = {"tactics", "How the AI defends a realm and leads its waves.",
                           KIND_OF(TacticsRules, tactics, TACTICS_FIELDS)};
