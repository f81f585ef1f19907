#include "ui/play/saving.h"

#include "ui/play/play.h"
#include "ui/play/run_driver.h"
#include "ui/widgets/widgets.h"

enum { MAX_SAVE_NAME_BYTES = 60 };

static const Text *committed_replay_text(PlayScreen *play)
{
    match_commit_commands(play->driver->game.match);
    return recorder_text(play->driver->recorder);
}

void autosave(PlayScreen *play)
{
    run_save(play->driver->game.run, play->driver->game.match, committed_replay_text(play));
}

bool report_save_status(PlayScreen *play)
{
    Line news;
    bool saving = run_is_saving(play->driver->game.run);
    if (run_poll_save_news(play->driver->game.run, &news))
        notify(play, LOOK_WARNING, "%s", news.text);
    return saving;
}

bool save_or_rescue(PlayScreen *play)
{
    Line why, news;
    autosave(play);
    if (run_flush(play->driver->game.run, &why))
        return true;
    run_write_rescue_save(play->driver->game.run, play->driver->game.match,
                          committed_replay_text(play), &news);
    text_add(&play->ui->exit_message, "hexreach: %s\n%s\n", why.text, news.text);
    return false;
}

void save_and_leave(PlayScreen *play)
{
    if (save_or_rescue(play))
        text_add(&play->ui->exit_message,
                 "Saved in turn %d. To %s, run 'hexreach' and choose Continue.\n",
                 real_world(play)->turn,
                 real_world(play)->outcome.over ? "write its score, chronicle and replay"
                                                : "go on");
}

static bool allows_named_saves(PlayScreen *play)
{
    bool practice = run_info(play->driver->game.run).mode == RUN_PRACTICE;
    if (!practice)
        notify(play, LOOK_WARNING,
               "Named saves are for practice runs. This run saves itself every turn, and when you "
               "quit with {quit}.");
    return practice;
}

void save_by_name(PlayScreen *play)
{
    Line typed = {""}, usual = line_of("%s turn %d", my_civ(play)->id, real_world(play)->turn), why;
    if (!allows_named_saves(play) ||
        !ask_text(play->ui, "Save",
                  line_of("Type a name, or just %s for '%s'.", ui_key(play->ui, ACTION_ACCEPT).text,
                          usual.text)
                      .text,
                  &typed, MAX_SAVE_NAME_BYTES))
        return;
    const char *name = trim(typed.text);
    name = *name ? name : usual.text;
    if (path_exists(practice_path(name).text) &&
        !ask_confirm(play->ui, "Save", line_of("There is already a save named '%s'.", name).text,
                     "replace it"))
        return;
    if (practice_save(play->driver->game.run, name, play->driver->game.match,
                      committed_replay_text(play), &why))
        notify(play, LOOK_GOOD, "Saved. {load} lists it with your other saves.");
    else
        show_message(play->ui, "Not saved", why.text);
}

static ResumeStatus open_save(const char *id, bool named, bool backup, OpenRun *game, Line *why)
{
    if (!named)
        return run_resume(id, backup, game, why);
    Path path = practice_path(id);
    return practice_open(backup ? backup_of(path.text).text : path.text, game, why);
}

bool open_save_or_backup(Ui *ui, const char *id, bool named, OpenRun *game)
{
    Line why = {""};
    ResumeStatus result = open_save(id, named, false, game, &why);
    if (result == RESUME_TRY_BACKUP) {
        if (!ask_confirm(ui, "This save is damaged", why.text, "go on from its backup"))
            return false;
        result = open_save(id, named, true, game, &why);
    }
    if (result != RESUME_DONE)
        show_message(ui, "It cannot be continued", why.text);
    return result == RESUME_DONE;
}

void load_by_name(PlayScreen *play)
{
    if (!allows_named_saves(play))
        return;
    SaveList saves = practice_list();
    MenuChoiceList choices = {0};
    EACH (const SaveEntry, saved, saves)
        ARRAY_PUSH(choices,
                   (MenuChoice){.label = line_of("%s", saved->id),
                                .note = saved->damaged ? line_of("damaged")
                                                       : line_of("turn %d", saved->label.turn),
                                .detail = line_of("%s\nThe game on screen stays under Continue.",
                                                  saved->label.title)});
    int32_t chosen = ask_choice(play->ui, "Load", &choices, 0);
    if (chosen != NONE &&
        open_save_or_backup(play->ui, saves.items[chosen].id, true, &play->driver->loaded))
        play->leave = LEAVE_TO_LOAD;
    else if (saves.count == 0)
        notify(play, LOOK_PLAIN, "There are no named saves yet. {save} makes one.");
    ARRAY_FREE(choices);
    ARRAY_FREE(saves);
}
