/* The runner keeps a program to its limits, and leaves no process and no file behind. */
#include "extras/trace/runner/runner.h"
#include "support/shell.h"
#include "support/test.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

struct result {
    struct outcome outcome;
    struct phrase printed;
    struct phrase folder;
};

/* Runs a Python program with 4 disks, and checks that its folder has gone afterwards. */
static struct result run_python(const char *source, struct run_settings settings)
{
    FILE *file = fopen("mine.py", "w");
    assert_true(file && fputs(source, file) >= 0 && fclose(file) == 0);
    struct runner runner;
    struct trouble trouble;
    if (!runner_open(&runner, "mine.py", &settings, (struct watcher){0}, &trouble))
        fail_msg("%s", trouble.words.text);
    struct result result = {.folder = phrase_of("%s", runner.workspace.path)};
    result.outcome = runner_run(&runner, runner.sources.toolchain->run, 4, (struct watcher){0});
    size_t size = 0;
    char *output = workspace_read(&runner.workspace, OUTPUT_FILE, &size);
    result.printed = phrase_of("%s", output);
    free(output);
    runner_close(&runner);
    assert_int_equal(access(result.folder.text, F_OK), -1);
    return result;
}

static const struct run_settings patient = {.seconds = 60};

TEST(it_is_sent_the_disks_or_the_lines_that_were_given)
{
    static const char echo[] = "import sys\nprint(sys.stdin.read(), end='')\n";
    const struct result result = run_python(echo, patient);
    assert_string_equal(result.printed.text, "4\n");
    assert_true(result.outcome.read_input);
    const struct run_settings lines = {2, (const char *[]){"$HOME; {n}{n}", ""}, .seconds = 60};
    assert_string_equal(run_python(echo, lines).printed.text, "$HOME; 44\n\n");
    assert_false(run_python("pass\n", patient).outcome.read_input);
    assert_string_equal(run_python("import sys\nprint(sys.argv[1])\n", patient).printed.text,
                        "4\n");
}

TEST(it_works_in_its_own_folder_with_no_terminal)
{
    const struct result result =
        run_python("import os, sys\n"
                   "os.makedirs('a/b')\n"
                   "os.symlink(os.path.dirname(__file__), 'a/link')\n"
                   "try: open('/dev/tty')\n"
                   "except OSError: print(*os.listdir(), os.getcwd().split('/')[-2], end='')\n",
                   patient);
    assert_string_equal(result.printed.text,
                        phrase_of("a %s", strrchr(result.folder.text, '/') + 1).text);
    assert_prints("ls", 0, "mine.py\n"); /* Removing the folder did not follow the link. */
}

TEST(each_way_to_end_is_told_apart)
{
    struct outcome outcome = run_python("raise SystemExit(7)\n", patient).outcome;
    assert_true(outcome.kind == OUTCOME_EXITED && outcome.number == 7);
    outcome = run_python("import os\nos.abort()\n", patient).outcome;
    assert_true(outcome.kind == OUTCOME_SIGNALLED && outcome.number == SIGABRT);
    outcome = run_python("while True: pass\n", (struct run_settings){.seconds = 0.2}).outcome;
    assert_int_equal(outcome.kind, OUTCOME_TIMED_OUT);
    outcome = run_python("while True: print('x' * 999)\n", patient).outcome;
    assert_int_equal(outcome.kind, OUTCOME_FLOODED);
    outcome =
        run_python("import sys\nwhile True: print('x' * 999, file=sys.stderr)\n", patient).outcome;
    assert_int_equal(outcome.kind, OUTCOME_FLOODED);
    outcome = run_python("import signal\nx = b'x' * (3 << 29)\nsignal.pause()\n", patient).outcome;
    assert_int_equal(outcome.kind, OUTCOME_BLOATED);
}

TEST(memory_that_is_only_reserved_and_a_larger_stack_are_allowed)
{
    const struct result result = run_python("import mmap, resource\n"
                                            "reserved = mmap.mmap(-1, 3 << 30, mmap.MAP_PRIVATE)\n"
                                            "print(resource.getrlimit(resource.RLIMIT_STACK)[1])\n",
                                            patient);
    assert_string_equal(
        result.printed.text,
        shell("python3 -c 'import resource; print(resource.getrlimit(resource.RLIMIT_STACK)[1])'")
            .text);
}

TEST(even_a_child_that_leaves_the_session_is_ended)
{
    const struct result result = run_python("import os, signal\n"
                                            "ready, done = os.pipe()\n"
                                            "if os.fork() == 0:\n"
                                            "    os.setsid()\n"
                                            "    if os.fork() == 0:\n"
                                            "        print(os.getpid())\n"
                                            "        os.write(done, b'.')\n"
                                            "    signal.pause()\n"
                                            "os.read(ready, 1)\n",
                                            patient);
    const pid_t grandchild = (pid_t)strtol(result.printed.text, NULL, 10);
    assert_true(grandchild > 0);
    assert_true(kill(grandchild, 0) == -1 && errno == ESRCH);
}

/* The program signals hanoi itself, so the signal is sure to come while it runs. */
TEST(however_hanoi_ends_nothing_is_left)
{
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGKILL};
    assert_prints(
        "mkdir tmp && printf '%s\\n' 'import os, signal' "
        "'open(os.environ[\"PID_FILE\"], \"w\").write(str(os.getpid()))' "
        "'os.kill(int(os.environ[\"HANOI_PID\"]), int(input()))' 'signal.pause()' >mine.py",
        0, "");
    for (int i = 0; i < LENGTH(signals); i++) {
        signal(signals[i], SIG_DFL); /* Under nohup, hanoi would rightly ignore it. */
        const struct phrase command =
            phrase_of("TMPDIR=$PWD/tmp PID_FILE=$PWD/pid sh -c 'export HANOI_PID=$$; "
                      "exec hanoi trace mine.py --input %d'; echo $?",
                      signals[i]);
        assert_contains(shell(command.text).text, phrase_of("%d\n", 128 + signals[i]).text);
        if (signals[i] == SIGKILL) /* The supervisor then tidies up after hanoi has gone. */
            shell("while [ -n \"$(ls tmp)\" ]; do sleep 0.01; done");
        assert_prints("ls tmp; kill -0 $(cat pid) 2>/dev/null", 1, "");
    }
}

TEST(hidden_folders_and_those_of_tools_are_no_part_of_a_program)
{
    struct sources sources;
    struct phrase error;
    assert_prints(
        "echo pass >mine.py; for f in .git CMakeFiles site-packages node_modules venv; do "
        "mkdir $f && cp mine.py $f; done",
        0, "");
    assert_true(sources_read(&sources, ".", &error));
    assert_int_equal(sources.count, 1);
    assert_string_equal(sources.files[0].name, "mine.py");
    sources_free(&sources);
}

TEST(a_relative_tmpdir_is_passed_over)
{
    assert_prints("echo 'print(\"A -> C\")' >mine.py; "
                  "TMPDIR=missing hanoi check --run --disks 1 mine.py | cut -d: -f2",
                  0, " optimal\n");
}

RUN_TESTS(test_in_folder(it_is_sent_the_disks_or_the_lines_that_were_given),
          test_in_folder(it_works_in_its_own_folder_with_no_terminal),
          test_in_folder(each_way_to_end_is_told_apart),
          test_in_folder(memory_that_is_only_reserved_and_a_larger_stack_are_allowed),
          test_in_folder(even_a_child_that_leaves_the_session_is_ended),
          test_in_folder(however_hanoi_ends_nothing_is_left),
          test_in_folder(hidden_folders_and_those_of_tools_are_no_part_of_a_program),
          test_in_folder(a_relative_tmpdir_is_passed_over))
