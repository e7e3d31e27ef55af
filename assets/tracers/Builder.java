import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.io.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;
import java.util.regex.Pattern;
import javax.lang.model.element.Modifier;
import javax.tools.*;

/**
 * Compiles program.java and the tracer, so that `java @run` and `java @trace` start them.
 * The one argument is the folder of the user's own file, where its other classes are.
 */
public class Builder extends TreeScanner<Void, String> {
    private static final String OPTIONS = "-XX:-UsePerfData -XX:+UseSerialGC -Xms16m -Xmx512m"
            + " -XX:TieredStopAtLevel=1 -XX:+DisplayVMOutputToStderr -Djava.io.tmpdir=."
            + " -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8";

    private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    private final StandardJavaFileManager files =
            compiler.getStandardFileManager(ignored -> {}, null, StandardCharsets.UTF_8);
    private final List<Diagnostic<? extends JavaFileObject>> errors = new ArrayList<>();
    private final List<String> methods = new ArrayList<>();
    private String mainClass;
    private int callStart;
    private int callEnd;

    public static void main(String[] args) throws IOException {
        new Builder().build(Path.of(args[0]));
    }

    private void build(Path folder) throws IOException {
        String text = read("program.java");
        JavacTask parser = task("program.java", text, "classes", List.of());
        CompilationUnitTree unit = parser.parse().iterator().next();
        stopAtError();
        scan(unit, "");
        if (Files.exists(Path.of("call.txt"))) {
            text = addCall(text, unit, Trees.instance(parser).getSourcePositions());
        }
        String prefix = unit.getPackageName() == null ? "" : unit.getPackageName() + ".";
        List<File> path = List.of();
        // The folder is a last resort, or another student's Stack.java would hide java.util's.
        if (!task("program.java", text, "classes", path).call()) {
            path = List.of(packageRoot(folder, prefix).toFile());
            task("program.java", text, "classes", path).call();
        }
        stopAtError();
        if (mainClass == null) {
            fail("program.java: error: there is no public static void main(String[] args);"
                    + " add one, or say what to run with --call");
        }
        task("Tracer.java", read("Tracer.java"), "tracer", List.of()).call();
        stopAtError();

        String classPath = path.isEmpty() ? "classes" : "classes:" + path.get(0);
        String quoted = '"' + classPath.replaceAll("[\\\\\"]", "\\\\$0") + '"';
        Files.writeString(Path.of("run"), OPTIONS + " -cp " + quoted + " " + prefix + mainClass);
        Files.writeString(Path.of("trace"), OPTIONS + " -cp tracer Tracer");
        Files.write(Path.of("methods"), methods);
    }

    /** Notes the methods that the user wrote, as javac adds others, and the class with main. */
    @Override
    public Void visitClass(ClassTree type, String outer) {
        String name = outer + type.getSimpleName();
        for (MethodTree method : methodsOf(type)) {
            methods.add(type.getSimpleName() + "." + method.getName());
            boolean isPublic = type.getModifiers().getFlags().contains(Modifier.PUBLIC);
            if (isMain(method, type) && (mainClass == null || (isPublic && outer.isEmpty()))) {
                mainClass = name;
            }
        }
        return super.visitClass(type, name + "$");
    }

    private static List<MethodTree> methodsOf(ClassTree type) {
        List<Tree> members = new ArrayList<>(type.getMembers());
        members.removeIf(member -> !(member instanceof MethodTree));
        return List.of(members.toArray(new MethodTree[0]));
    }

    private static boolean isMain(MethodTree method, ClassTree type) {
        Set<Modifier> flags = method.getModifiers().getFlags();
        boolean takesArgs = method.getParameters().toString().matches("[^,]*String(\\[]|\\.)[^,]*");
        boolean classic = takesArgs && flags.contains(Modifier.STATIC)
                && (flags.contains(Modifier.PUBLIC) || type.getKind() == Tree.Kind.INTERFACE);
        boolean modern = Runtime.version().feature() >= 25
                && (takesArgs || method.getParameters().isEmpty());
        return method.getName().contentEquals("main") && (classic || modern);
    }

    /** Nests a class for --call in the class that it uses, to reach private methods too. */
    private String addCall(String text, CompilationUnitTree unit, SourcePositions positions)
            throws IOException {
        // The class takes one line, so that none of the user's lines moves.
        String call = read("call.txt").replaceAll("\\R", " ");
        String driver = "class HanoiCall { public static void main(String[] args)"
                + " throws Throwable { " + call + "; } }";
        task("call.txt", driver, "classes", List.of()).parse();
        stopAtError();
        ClassTree host = unit.getTypeDecls().stream()
                .filter(ClassTree.class::isInstance).map(ClassTree.class::cast)
                .max(Comparator.comparing(type -> isCalled(type, call))).orElse(null);
        // From Java 25, methods may stand outside any class, which javac then makes up.
        if (host == null || positions.getEndPosition(unit, host) < 0) {
            fail("program.java: error: --call needs the methods to be inside a class");
        }
        String member = "; static " + driver;
        callStart = (int) positions.getEndPosition(unit, host) - 1;
        callEnd = callStart + member.length();
        mainClass = host.getSimpleName() + "$HanoiCall";
        return text.substring(0, callStart) + member + text.substring(callStart);
    }

    private static boolean isCalled(ClassTree type, String call) {
        return methodsOf(type).stream().map(method -> Pattern.quote(method.getName().toString()))
                .anyMatch(name -> Pattern.compile("(?U)\\b" + name + " *\\(").matcher(call).find());
    }

    /** Returns src for the folder src/a/b and the package a.b. */
    private static Path packageRoot(Path folder, String prefix) {
        Path tail = Path.of(prefix.replace('.', '/'));
        return folder.endsWith(tail) ? folder.resolve(tail.relativize(Path.of(""))) : folder;
    }

    private JavacTask task(String name, String text, String output, List<File> path)
            throws IOException {
        JavaFileObject source = new SimpleJavaFileObject(
                java.net.URI.create(name), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoreErrors) {
                return text;
            }

            /** A public class need not be named like the file. */
            @Override
            public boolean isNameCompatible(String className, Kind kind) {
                return !className.endsWith("-info");
            }
        };
        Files.createDirectories(Path.of(output));
        files.setLocation(StandardLocation.CLASS_OUTPUT, List.of(new File(output)));
        files.setLocation(StandardLocation.CLASS_PATH, path);
        errors.clear();
        // Joining strings inline spares each run the slow start of the usual way.
        var flags = List.of("-g", "-proc:none", "-Xprefer:source", "-XDstringConcat=inline");
        return (JavacTask) compiler.getTask(null, files, errors::add, flags, null, List.of(source));
    }

    private void stopAtError() {
        errors.removeIf(error -> error.getKind() != Diagnostic.Kind.ERROR);
        if (errors.isEmpty()) {
            return;
        }
        Diagnostic<? extends JavaFileObject> error = errors.get(0);
        String file = error.getSource() == null ? "program.java" : error.getSource().getName();
        boolean inCall = file.equals("call.txt") || (file.equals("program.java")
                && callStart < error.getPosition() && error.getPosition() < callEnd);
        // The second line of a message names the missing symbol or the types required.
        String message = error.getMessage(Locale.ROOT)
                .replaceFirst(";?\\n\\s*(symbol:\\s*)?", ": ").replaceAll("\\n.*", "");
        fail((inCall ? "call.txt" : file + ":" + error.getLineNumber()) + ": error: " + message);
    }

    /** Unlike Files.readString, this lets invalid bytes pass. */
    private static String read(String name) throws IOException {
        return new String(Files.readAllBytes(Path.of(name)), StandardCharsets.UTF_8);
    }

    private static void fail(String message) {
        System.err.println(message);
        System.exit(1);
    }
}
