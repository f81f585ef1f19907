/* Range checks find a bad number wherever it lies, and name it; and a copy shares nothing. */
#include "base/struct_schema.h"

#include "support/fixture.h"

typedef struct {
    int8_t depth;
} Inner;

typedef struct {
    int32_t city;
    Inner pair[2];
    IdList scores;
} Row;

typedef struct {
    ARRAY(Row) rows;
} Rows;

static const Member INNER_MEMBERS[] = {{ONE(Inner, depth), BETWEEN(-1, 5)}};
static const Schema INNER_SCHEMA = SCHEMA(Inner, INNER_MEMBERS);
static const Member ROW_MEMBERS[] = {{ONE(Row, city), INDEX_OF(1)},
                                     {FIXED(Row, pair), MADE_OF(INNER_SCHEMA)},
                                     {GROWABLE(Row, scores), BETWEEN(0, 9)}};
static const Schema ROW_SCHEMA = SCHEMA(Row, ROW_MEMBERS);
static const Member ROWS_MEMBERS[] = {{GROWABLE(Rows, rows), MADE_OF(ROW_SCHEMA)}};
static const Schema ROWS_SCHEMA = SCHEMA(Rows, ROWS_MEMBERS);

enum { ROWS = 200 };
static const int32_t DOMAINS[] = {0, ROWS};

static void assert_fault(const Rows *value, int32_t row, const char *what)
{
    Line fault;
    assert_false(schema_all_in_range(&ROW_SCHEMA, value->rows.items, ROWS, DOMAINS));
    assert_false(schema_check(&ROWS_SCHEMA, value, DOMAINS, &fault));
    assert_string_equal(fault.text, line_of("rows[%d].%s", row, what).text);
}

static void a_number_out_of_range_is_found_in_any_row(void **state)
{
    (void)state;
    Rows value = {0};
    for (int32_t i = 0; i < ROWS; i++)
        ARRAY_PUSH(value.rows, (Row){.city = i < ROWS / 4 ? 0 : i});
    for (int32_t i = 0; i < ROWS; i++) {
        Row *row = &value.rows.items[i], sound = *row;
        assert_true(schema_check(&ROWS_SCHEMA, &value, DOMAINS, &(Line){""}));
        row->city = ROWS;
        assert_fault(&value, i, "city is 200, not from 0 to 199");
        *row = sound;
        row->pair[1].depth = -2;
        assert_fault(&value, i, "pair[1].depth is -2, not from -1 to 5");
        *row = sound;
        row->scores = (IdList){(int32_t[]){9, 10}, 2, 2};
        assert_fault(&value, i, "scores[1] is 10, not from 0 to 9");
        *row = sound;
    }
    ARRAY_FREE(value.rows);
}

typedef struct {
    Row fixed[2];
    Rows more;
    int32_t cached;
} Nest;

static const Member NEST_MEMBERS[] = {{FIXED(Nest, fixed), MADE_OF(ROW_SCHEMA)},
                                      {ONE(Nest, more), MADE_OF(ROWS_SCHEMA)},
                                      {CACHE(Nest, cached)}};
static const Schema NEST_SCHEMA = SCHEMA(Nest, NEST_MEMBERS);

static void a_copy_has_its_own_lists_at_every_depth_and_no_cache(void **state)
{
    (void)state;
    Nest nest = {.cached = 1}, copy;
    ARRAY_PUSH(nest.fixed[1].scores, 7);
    for (int32_t i = 0; i < 3; i++) {
        Row row = {.city = i, .pair = {{1}, {(int8_t)i}}};
        while (row.scores.count < i)
            ARRAY_PUSH(row.scores, i);
        ARRAY_PUSH(nest.more.rows, row);
    }
    uint64_t hash = schema_hash(&NEST_SCHEMA, &nest);
    schema_copy(&NEST_SCHEMA, &copy, &nest);
    assert_ptr_not_equal(copy.fixed[1].scores.items, nest.fixed[1].scores.items);
    assert_ptr_not_equal(copy.more.rows.items[2].scores.items,
                         nest.more.rows.items[2].scores.items);
    schema_free(&NEST_SCHEMA, &nest);
    assert_null(nest.fixed[1].scores.items);
    assert_int_equal(nest.more.rows.count, 0);
    assert_int_equal(schema_hash(&NEST_SCHEMA, &copy), hash);
    assert_int_equal(copy.cached, 0);
    schema_free(&NEST_SCHEMA, &copy);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_number_out_of_range_is_found_in_any_row),
        cmocka_unit_test(a_copy_has_its_own_lists_at_every_depth_and_no_cache),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
