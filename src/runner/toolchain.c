#include "runner/toolchain.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

/* The build names each array after its file, as in trace_python_py. */
#define DECLARE_ASSET(array)                                                                       \
    extern const unsigned char(array)[];                                                           \
    extern const size_t array##_size
#define ASSET(name, array)                                                                         \
    {                                                                                              \
        name, array, &array##_size                                                                 \
    }

DECLARE_ASSET(trace_python_py);
DECLARE_ASSET(trace_gdb_py);
DECLARE_ASSET(prelude_h);
DECLARE_ASSET(conio_h);
DECLARE_ASSET(call_driver_c);
DECLARE_ASSET(Builder_java);
DECLARE_ASSET(Tracer_java);

#define PYTHON "python3", "-u", "-X", "utf8", "trace_python.py"

#define GDB_ASSETS                                                                                 \
    ASSET("trace_gdb.py", trace_gdb_py), ASSET("prelude.h", prelude_h), ASSET("conio.h", conio_h), \
        ASSET("call_driver.c", call_driver_c)
#define GDB                                                                                        \
    "gdb", "-nx", "-batch-silent", "-iex", "set script-extension strict", "-x", "trace_gdb.py",    \
        "--args", "./program"

/* Old course code must build, although newer compilers take its habits for errors. */
#define LENIENT_C                                                                                  \
    "cc", "-std=gnu11", "-Wno-implicit-int", "-Wno-implicit-function-declaration",                 \
        "-Wno-int-conversion", "-Wno-incompatible-pointer-types", "-Wno-return-type",              \
        "-Wno-return-mismatch"
#define LENIENT_CPP                                                                                \
    "c++", "-std=gnu++17", "-Wno-narrowing", "-Wno-register", "-Wno-return-type",                  \
        "-Wno-write-strings"

/* g++ needs -x before each file, or it takes prelude.h for a header to precompile. */
#define COMPILE(language, file)                                                                    \
    "-g", "-O0", "-fno-stack-protector", "-I.", "-iquote", USERS_FOLDER, "-o", "program", "-x",    \
        language, file, "-x", language, "prelude.h", "-lm"

#define JAVA_BUILDER                                                                               \
    "java", "-XX:-UsePerfData", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-Xms16m",          \
        "-Xmx512m", "Builder.java", USERS_FOLDER

static const struct toolchain toolchains[] = {
    {
        .language = "Python",
        .extensions = {".py"},
        .copy_name = "program.py",
        .assets = {ASSET("trace_python.py", trace_python_py)},
        .builder = {"python3", "python3"},
        .debugger = {"python3", "python3"},
        .build = {PYTHON, "build"},
        .build_with_call = {PYTHON, "build"},
        .run = {PYTHON, "run", USERS_FOLDER},
        .trace = {PYTHON, "trace", USERS_FOLDER},
        .disks_expression = "int(__import__('os').environ['HANOI_DISKS'])",
        .first_argument = "argv[1]",
        .crash_mark = "Traceback (most recent call last):",
        .end_of_input = "EOFError",
    },
    {
        .language = "C",
        .extensions = {".c"},
        .copy_name = "program.c",
        .assets = {GDB_ASSETS},
        .builder = {"cc", "gcc"},
        .debugger = {"gdb", "gdb"},
        .build = {LENIENT_C, "-w", COMPILE("c", "program.c")},
        .build_with_call = {LENIENT_C, COMPILE("c", "call_driver.c")},
        .run = {"./program"},
        .trace = {GDB},
        .disks_expression = "hanoi_disks()",
        .first_argument = "argv[1]",
    },
    {
        .language = "C++",
        .extensions = {".cpp", ".cc", ".cxx"},
        .copy_name = "program.cpp",
        .assets = {GDB_ASSETS},
        .builder = {"c++", "g++"},
        .debugger = {"gdb", "gdb"},
        .build = {LENIENT_CPP, "-w", "-fpermissive", COMPILE("c++", "program.cpp")},
        .build_with_call = {LENIENT_CPP, COMPILE("c++", "call_driver.c")},
        .run = {"./program"},
        .trace = {GDB},
        .disks_expression = "hanoi_disks()",
        .first_argument = "argv[1]",
    },
    {
        .language = "Java",
        .extensions = {".java"},
        .copy_name = "program.java",
        .assets = {ASSET("Builder.java", Builder_java), ASSET("Tracer.java", Tracer_java)},
        .builder = {"javac", "default-jdk-headless"},
        .debugger = {"java", "default-jdk-headless"},
        .build = {JAVA_BUILDER},
        .build_with_call = {JAVA_BUILDER},
        .run = {"java", "@run"},
        .trace = {"java", "@trace"},
        .disks_expression = "Integer.parseInt(System.getenv(\"HANOI_DISKS\"))",
        .first_argument = "args[0]",
        .crash_mark = "Exception in thread \"main\" ",
        .end_of_input = "NoSuchElementException",
    },
};

const struct toolchain any_executable = {
    .run = {USERS_FILE}, .crash_mark = "", .end_of_input = "EOFError"};

const struct toolchain *toolchain_for(const char *path)
{
    const char *dot = strrchr(path, '.');
    for (int i = 0; dot && i < LENGTH(toolchains); i++) {
        for (const char *const *extension = toolchains[i].extensions; *extension; extension++) {
            if (strcasecmp(dot, *extension) == 0)
                return &toolchains[i];
        }
    }
    return NULL;
}

struct phrase toolchain_extensions(void)
{
    struct keywords all = {0};
    for (int i = 0; i < LENGTH(toolchains); i++) {
        for (const char *const *extension = toolchains[i].extensions; *extension; extension++)
            keywords_add(&all, *extension);
    }
    return keywords_in_words(all);
}

bool tool_is_installed(struct tool tool, struct phrase *error)
{
    const char *folders = getenv("PATH");
    for (folders = folders ? folders : "/bin:/usr/bin"; *folders != '\0';) {
        const int length = (int)strcspn(folders, ":");
        char path[PATH_MAX];
        snprintf(path, sizeof path, "%.*s/%s", length, folders, tool.name);
        if (access(path, X_OK) == 0)
            return true;
        folders += length + (folders[length] == ':');
    }
    return refuse(error, "%s is needed, but is not on PATH; install it (the package %s on Debian)",
                  tool.name, tool.package);
}
