/* Another program, spoken to in lines over its standard input and output. It, and whatever it
 * starts, dies with this one. Each `why` is a clause about it, such as "exited with status 3". */
#ifndef HEXREACH_BOT_PROCESS_H
#define HEXREACH_BOT_PROCESS_H

#include "base/text.h"

enum { MAX_BOT_LINE_BYTES = 65536 };

typedef struct BotProcess BotProcess;

/* Runs `command` by /bin/sh. With `keeps_errors` its standard error is kept off the terminal. */
BotProcess *process_start(const char *command, bool keeps_errors, Line *why);

typedef enum { EXCHANGE_DONE, EXCHANGE_LATE, EXCHANGE_FAILED } ExchangeResult;

/* Sends all of `out`, and clears it. `deadline` is in the milliseconds of CLOCK_MONOTONIC. */
ExchangeResult process_send(BotProcess *process, Text *out, double deadline, Line *why);
/* The next line, without its end, is good until the next call. */
ExchangeResult process_receive(BotProcess *process, const char **line, size_t *length,
                               double deadline, Line *why);
/* The end of what it has written to a standard error that is kept. */
const char *process_errors(const BotProcess *process);
/* Closes its input, gives it `patience_ms` to exit and kills what is left. Does nothing with NULL.
 */
void process_stop(BotProcess *process, int32_t patience_ms);

#endif
