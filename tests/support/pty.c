#include "support/pty.h"

#include "solver/basics.h"
#include "support/test.h"
#include "text/escape.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>

static const double patience = 30; /* seconds; only a failing test uses them up */

static int note_property(VTermProp property, VTermValue *value, void *context)
{
    struct pty *pty = context;
    if (property == VTERM_PROP_CURSORVISIBLE)
        pty->cursor_visible = value->boolean;
    if (property == VTERM_PROP_ALTSCREEN)
        pty->alternate_screen = value->boolean;
    if (property == VTERM_PROP_MOUSE)
        pty->mouse_reporting = value->number != VTERM_PROP_MOUSE_NONE;
    return 1;
}

static void start_emulator(struct pty *pty, bool second_screen)
{
    static const VTermScreenCallbacks callbacks = {.settermprop = note_property};
    pty->emulator = vterm_new(24, 80);
    vterm_set_utf8(pty->emulator, 1);
    VTermScreen *screen = vterm_obtain_screen(pty->emulator);
    vterm_screen_set_callbacks(screen, &callbacks, pty);
    vterm_screen_enable_altscreen(screen, second_screen);
    vterm_screen_reset(screen, 1);
    pty->answers = pty->cursor_visible = true;
}

static void become_program(const struct pty *pty, const char *command)
{
    static const int inherited[] = {SIGINT, SIGQUIT, SIGHUP, SIGTSTP, SIGTTIN, SIGTTOU, SIGPIPE};
    for (size_t i = 0; i < sizeof inherited / sizeof inherited[0]; i++)
        signal(inherited[i], SIG_DFL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
    setsid();
    ioctl(pty->slave, TIOCSCTTY, 0);
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++)
        dup2(pty->slave, descriptor);
    close(pty->slave);
    close(pty->master);
    setenv("TERM", "xterm-256color", 1);
    setenv("LC_ALL", UTF8_LOCALE, 1);
    unsetenv("NO_COLOR");
    unsetenv("LINES");
    unsetenv("COLUMNS");
    execl("/bin/sh", "sh", "-c", command, (char *)NULL);
    _exit(127);
}

struct pty *pty_start(const char *command)
{
    struct pty *pty = allocate(1, sizeof *pty);
    pty->sent_capacity = 1 << 16;
    pty->sent = allocate(1, pty->sent_capacity);
    pty->master = posix_openpt(O_RDWR | O_NOCTTY);
    assert_true(pty->master >= 0 && grantpt(pty->master) == 0 && unlockpt(pty->master) == 0);
    pty->slave = open(ptsname(pty->master), O_RDWR | O_NOCTTY);
    assert_int_equal(tcgetattr(pty->slave, &pty->modes_before), 0);
    start_emulator(pty, true);
    pty_resize(pty, 80, 24);

    pty->pid = fork();
    assert_true(pty->pid >= 0);
    if (pty->pid == 0)
        become_program(pty, command);
    return pty;
}

void pty_free(struct pty *pty)
{
    if (pty->pid > 0) {
        kill(pty->pid, SIGKILL);
        waitpid(pty->pid, NULL, 0);
    }
    close(pty->master);
    close(pty->slave);
    vterm_free(pty->emulator);
    free(pty->sent);
    free(pty);
}

void pty_lose_second_screen(struct pty *pty)
{
    vterm_free(pty->emulator);
    start_emulator(pty, false);
}

void pty_type(struct pty *pty, const char *bytes)
{
    assert_int_equal(write(pty->master, bytes, strlen(bytes)), strlen(bytes));
}

void pty_resize(struct pty *pty, int width, int height)
{
    /* libvterm 0.1 can crash when it shrinks under the cursor, so it only ever grows. */
    int rows = 0;
    int columns = 0;
    vterm_get_size(pty->emulator, &rows, &columns);
    vterm_set_size(pty->emulator, height > rows ? height : rows, width > columns ? width : columns);
    const struct winsize size = {.ws_row = (unsigned short)height, .ws_col = (unsigned short)width};
    assert_int_equal(ioctl(pty->master, TIOCSWINSZ, &size), 0);
}

static void keep_sent(struct pty *pty, const char *bytes, size_t size)
{
    if (pty->sent_size + size >= pty->sent_capacity) {
        pty->sent_capacity *= 2;
        char *larger = allocate(1, pty->sent_capacity);
        memcpy(larger, pty->sent, pty->sent_size);
        free(pty->sent);
        pty->sent = larger;
    }
    memcpy(pty->sent + pty->sent_size, bytes, size);
    pty->sent_size += size;
}

bool pty_pump(struct pty *pty, double seconds)
{
    struct timeval timeout = {.tv_sec = (time_t)seconds};
    timeout.tv_usec = (suseconds_t)((seconds - (double)timeout.tv_sec) * 1e6);
    fd_set readable;
    FD_ZERO(&readable);
    if (pty->master >= 0)
        FD_SET(pty->master, &readable);
    if (select(pty->master + 1, &readable, NULL, NULL, &timeout) <= 0)
        return false;

    char bytes[1 << 14];
    const ssize_t count = read(pty->master, bytes, sizeof bytes);
    if (count <= 0)
        return false;
    keep_sent(pty, bytes, (size_t)count);
    vterm_input_write(pty->emulator, bytes, (size_t)count);
    const size_t held = strlen(pty->held);
    pty->held[held + vterm_output_read(pty->emulator, pty->held + held,
                                       sizeof pty->held - held - 1)] = '\0';
    if (pty->answers)
        pty_release_answers(pty);
    return true;
}

void pty_stall_link(struct pty *pty, double seconds)
{
    const double end = clock_seconds() + seconds;
    while (clock_seconds() < end)
        pty_pump(pty, 0.01);
}

void pty_release_answers(struct pty *pty)
{
    if (pty->held[0] != '\0')
        pty_type(pty, pty->held);
    pty->held[0] = '\0';
    pty->answers = true;
}

const char *pty_screen(struct pty *pty)
{
    int rows = 0;
    int columns = 0;
    vterm_get_size(pty->emulator, &rows, &columns);
    assert_true((size_t)rows * (size_t)(columns + 1) * UTF8_MAX_BYTES < sizeof pty->text);
    char *end = pty->text;
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            VTermScreenCell cell;
            vterm_screen_get_cell(vterm_obtain_screen(pty->emulator), (VTermPos){row, column},
                                  &cell);
            end += utf8_encode(cell.chars[0] != 0 ? cell.chars[0] : ' ', end);
        }
        *end++ = '\n';
    }
    *end = '\0';
    return pty->text;
}

static void await_text(struct pty *pty, const char *text, bool present)
{
    const double deadline = clock_seconds() + patience;
    while ((strstr(pty_screen(pty), text) != NULL) != present && clock_seconds() < deadline)
        pty_pump(pty, 1);
    if (present)
        assert_contains(pty->text, text);
    else
        assert_lacks(pty->text, text);
}

void pty_expect(struct pty *pty, const char *text)
{
    await_text(pty, text, true);
}

void pty_expect_gone(struct pty *pty, const char *text)
{
    await_text(pty, text, false);
}

void pty_expect_read(struct pty *pty)
{
    const double deadline = clock_seconds() + patience;
    while (poll(&(struct pollfd){.fd = pty->slave, .events = POLLIN}, 1, 0) > 0) {
        assert_true(clock_seconds() < deadline);
        pty_pump(pty, 0.001);
    }
}

int pty_expect_exit(struct pty *pty)
{
    const double deadline = clock_seconds() + patience;
    int status = 0;
    while (waitpid(pty->pid, &status, WNOHANG) == 0) {
        if (clock_seconds() > deadline)
            fail_msg("it is still running:\n%s", pty_screen(pty));
        pty_pump(pty, 0.002);
    }
    pty->pid = 0;
    while (pty_pump(pty, 0))
        continue;
    return status;
}

int pty_count_sent(const struct pty *pty, size_t offset, const char *bytes)
{
    return count_of_text(pty->sent + offset, bytes);
}

void assert_terminal_restored(struct pty *pty)
{
    struct termios modes;
    assert_int_equal(tcgetattr(pty->slave, &modes), 0);
    assert_int_equal(modes.c_lflag, pty->modes_before.c_lflag);
    assert_int_equal(modes.c_iflag, pty->modes_before.c_iflag);
    assert_int_equal(modes.c_oflag, pty->modes_before.c_oflag);
    assert_true(pty->cursor_visible);
    assert_false(pty->alternate_screen);
    assert_false(pty->mouse_reporting);
    assert_int_equal(pty_count_sent(pty, 0, "\033[?2004h") > 0,
                     pty_count_sent(pty, 0, "\033[?2004l") > 0);

    /* What the shell prints next must be plain. */
    VTermScreenCell cell;
    const char probe[] = "\0337\033[Hx\0338";
    vterm_input_write(pty->emulator, probe, strlen(probe));
    vterm_screen_get_cell(vterm_obtain_screen(pty->emulator), (VTermPos){0, 0}, &cell);
    assert_true(VTERM_COLOR_IS_DEFAULT_FG(&cell.fg) && VTERM_COLOR_IS_DEFAULT_BG(&cell.bg));
    assert_false(cell.attrs.bold || cell.attrs.reverse);
}

void pty_quit(struct pty *pty)
{
    pty_type(pty, "q");
    assert_int_equal(pty_expect_exit(pty), 0);
    assert_terminal_restored(pty);
    pty_free(pty);
}
