/* Runs the real binary through the shell. Meson puts its folder first on PATH. */
#ifndef SUPPORT_SHELL_H
#define SUPPORT_SHELL_H

struct output {
    int status;
    char text[1 << 15]; /* standard output and standard error together, cut to fit */
};

/* Lists a test that gets a new empty folder to work in. */
#define test_in_folder(name)                                                                       \
    cmocka_unit_test_setup_teardown(name, enter_scratch_folder, remove_scratch_folder)

int enter_scratch_folder(void **state);
int remove_scratch_folder(void **state);

struct output shell(const char *command);

/* Runs a command that must exit with this status and print exactly this. */
void assert_prints(const char *command, int status, const char *expected);

/* Runs a command that must exit with this status and one error line that holds this text. */
void assert_refuses(const char *command, int status, const char *part);

#endif
