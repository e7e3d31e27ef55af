/* Everything that the user is doing: watching a solver, playing, or replaying a list. */
#ifndef APP_SESSION_H
#define APP_SESSION_H

#include "app/advice.h"
#include "app/hand.h"
#include "app/player.h"

enum mode { MODE_WATCH, MODE_PLAY, MODE_REPLAY };
enum ending { ENDING_STAY, ENDING_LOOP, ENDING_EXIT };
enum prediction { PREDICTION_OFF, PREDICTION_ASKED, PREDICTION_ANSWERED };

/* How the command line wants a session to run. */
struct settings {
    hanoi_solver solver;
    double speed;    /* steps a second */
    double duration; /* seconds for the whole solve; if above zero, it sets the speed */
    bool paused;
    enum ending ending;
};

/* A stack that is stepped by hand. It can stop at calls and returns, between two moves. */
struct debugger {
    bool active;
    struct call_stack stack;
};

/* What a game keeps in reserve. */
struct reserve {
    bool is_game; /* the timeline's moves are a game: somebody made some, or asked for them */

    /* Until a move is made, switching hands again brings back the timeline that was left. */
    bool has_other;
    struct timeline other;
    hanoi_count switched_at;
    bool was_paused;

    bool has_wiped;
    struct timeline wiped; /* the last game that a fresh start took off the board */
};

struct session {
    enum mode mode;
    struct settings settings;
    hanoi_puzzle puzzle; /* the one that a restart goes back to */
    const char *list_name;
    struct timeline timeline;
    struct player player;
    double now;
    double restart_time; /* when a loop starts again, or NEVER */
    bool over;

    struct phrase notice; /* a line for the user, until the next key */
    bool notice_is_warning;

    struct debugger debugger;
    enum prediction prediction;

    struct reserve reserve;
    struct hand hand;
    struct advice advice; /* while playing: for the timeline's position */
    hanoi_count fewest;   /* from the timeline's start */
};

double settings_speed(const struct settings *settings, hanoi_count steps);

/* Starts a session at time zero. A game starts so too, and is then taken over by hand. */
void session_watch(struct session *session, const hanoi_puzzle *puzzle,
                   const struct settings *settings, hanoi_count at);

/* The same for a replay. The session takes the record over. */
void session_replay(struct session *session, const struct record *record,
                    const struct settings *settings, hanoi_count at);

void session_free(struct session *session);

/* Brings everything up to this time. Actions happen at the time of the last update. */
void session_update(struct session *session, double now);

/* When the picture may next differ, or NEVER. */
double session_next_change(const struct session *session);

/* Pauses, lands whatever is in the air, and ends any debugging or prediction. */
void session_settle(struct session *session);

/* Starts afresh on a changed puzzle, in the same mode. Not for replays. */
void session_restart(struct session *session, const hanoi_puzzle *puzzle);

/* Goes back to the first position. */
void session_rewind(struct session *session);

/* Keeps the game on the board, if there is one, for undo and for saving. */
void session_keep_game(struct session *session);

/* Call when the timeline has a new source, to start at this move. */
void session_follow(struct session *session, hanoi_count at);

/* The solver that was asked for, unless it does not suit this puzzle and has to give way. */
hanoi_solver session_solver_for(struct session *session, const hanoi_puzzle *puzzle);

void session_tell(struct session *session, struct phrase notice);
void session_warn(struct session *session, struct phrase notice);

#endif
