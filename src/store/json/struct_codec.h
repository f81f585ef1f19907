/* Any struct with a Schema, to and from JSON. A struct is an object, and an enum is its name. An
 * array of structs is stored by column, and a long run of numbers is packed into a string. */
#ifndef HEXREACH_STORE_JSON_STRUCT_CODEC_H
#define HEXREACH_STORE_JSON_STRUCT_CODEC_H

#include "base/struct_schema.h"
#include "store/json/format_migrations.h"

/* A new reference. */
json_t *codec_encode(const Schema *schema, const void *value);
/* Fills a zeroed value, which the caller frees either way. Every member of that file_version must
 * be there, and no other. It checks types and widths; ranges are for schema_check(). `json` may be
 * NULL. */
bool codec_decode(const Schema *schema, FormatVersion file_version, json_t *json, void *value,
                  Line *why);

/* The same for `count` structs in a row. Decoding fills an empty ARRAY of them. */
json_t *codec_encode_array(const Schema *schema, const void *items, int32_t count);
bool codec_decode_array(const Schema *schema, FormatVersion file_version, json_t *json, void *array,
                        Line *why);

/* Adds compact JSON and a newline, and releases `json`. */
void codec_print(json_t *json, Text *out);
/* A new reference, or NULL. Refuses a text that would take far more memory than its length. */
json_t *codec_parse(const char *bytes, size_t length, Line *why);

#endif
