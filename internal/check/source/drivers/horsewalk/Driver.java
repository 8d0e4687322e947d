package horsewalk;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * The driver that check compiles with a learner's Java file. It needs only Java 8.
 *
 * <pre>
 * Driver run CLASS                     runs the class's main once, on the real standard streams
 * Driver serve CLASS                   runs it for each request, which is its input
 * Driver call CLASS METHOD [PREPARER]  calls the method for each request, after the main of PREPARER if that is given
 * </pre>
 *
 * <p>Requests and replies are as language.go describes them. Each request has a class loader of its own, and so fresh
 * static fields.
 */
public final class Driver implements Runnable {
    private static final long SMALL_STACK = 2 << 20;

    private final String[] args;

    private Driver(String[] words) {
        args = words;
    }

    /** Keeps the start of what is printed. More than that is no right answer. */
    private static final class Printed extends ByteArrayOutputStream {
        private static final int LIMIT = 1 << 20;

        @Override
        public synchronized void write(int b) {
            if (count < LIMIT) {
                super.write(b);
            }
        }

        @Override
        public synchronized void write(byte[] bytes, int offset, int length) {
            if (count < LIMIT) {
                super.write(bytes, offset, length);
            }
        }
    }

    /** Reads the learner's classes anew. It starts sooner than a URLClassLoader. */
    private static final class Loader extends ClassLoader {
        Loader() {
            super(ClassLoader.getSystemClassLoader().getParent());
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            try (InputStream in = new FileInputStream("classes/".concat(name.replace('.', '/')).concat(".class"))) {
                ByteArrayOutputStream code = new ByteArrayOutputStream();
                byte[] block = new byte[1 << 13];
                for (int n = in.read(block); n >= 0; n = in.read(block)) {
                    code.write(block, 0, n);
                }
                return defineClass(name, code.toByteArray(), 0, code.size());
            } catch (IOException e) {
                throw new ClassNotFoundException(name, e);
            }
        }
    }

    /** Works in a thread whose stack a property can enlarge. The option -Xss would enlarge those of Java's own too. */
    public static void main(String[] words) {
        new Thread(null, new Driver(words), "main", Long.getLong("horsewalk.stack", SMALL_STACK)).start();
    }

    @Override
    public void run() {
        try {
            if ("run".equals(args[0])) {
                runMain(Class.forName(args[1], false, ClassLoader.getSystemClassLoader()));
            } else {
                System.exit(serve());
            }
        } catch (IOException | ReflectiveOperationException | Error e) {
            report(e);
            System.exit(1);
        }
    }

    /** Answers until the input ends. It returns the exit code, which is 1 if the learner's code threw. */
    private int serve() throws IOException {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        PrintStream replies = System.out;
        int status = 0;
        for (String line = requests.readLine(); line != null; line = requests.readLine()) {
            String reply;
            try {
                int mark = line.indexOf('>');
                reply = answer(new Loader(), line.substring(0, Math.max(0, mark)), line.substring(mark + 1));
            } catch (ReflectiveOperationException | Error e) {
                report(e);
                reply = "horsewalk-crash";
                status = 1;
            }
            replies.print("\036horsewalk ");
            replies.println(reply.trim().replace('\n', ' ').replace("\r", ""));
            replies.flush();
        }
        return status;
    }

    /** The label is empty, or names the package of a variant. */
    private String answer(ClassLoader loader, String label, String line) throws ReflectiveOperationException {
        Printed printed = new Printed();
        System.setOut(new PrintStream(printed, true));
        System.setIn(new ByteArrayInputStream(line.replace('|', '\n').getBytes(StandardCharsets.UTF_8)));
        Class<?> owner = loader.loadClass(label.concat(args[1]));
        if ("serve".equals(args[0])) {
            runMain(owner);
            return printed.toString();
        }
        if (args.length > 3) {
            prepare(loader.loadClass(label.concat(args[3])));
        }
        for (Method method : owner.getDeclaredMethods()) {
            Object[] values = method.getName().equals(args[2]) ? arguments(method, line.split(" ")) : null;
            if (values != null && method.getReturnType() != void.class) {
                return text(invoke(method, values));
            }
        }
        throw new NoSuchMethodException(args[2]);
    }

    /** Calls a method, on a new object unless it is static. */
    private static Object invoke(Method method, Object... values) throws ReflectiveOperationException {
        method.setAccessible(true);
        Object object = Modifier.isStatic(method.getModifiers()) ? null : create(method.getDeclaringClass());
        return method.invoke(object, values);
    }

    /** Runs main to its end, or until it calls a method that check has edited to clear the property and throw. */
    private static void prepare(Class<?> owner) throws ReflectiveOperationException {
        System.setProperty("horsewalk.preparing", "");
        try {
            runMain(owner);
        } catch (InvocationTargetException e) {
            if (System.getProperty("horsewalk.preparing") != null) {
                throw e;
            }
        } finally {
            System.clearProperty("horsewalk.preparing");
        }
    }

    /** Starts a class as Java 25 does, where main need not be static or have a parameter. */
    private static void runMain(Class<?> owner) throws ReflectiveOperationException {
        Method main;
        try {
            main = owner.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException e) {
            invoke(owner.getDeclaredMethod("main"));
            return;
        }
        invoke(main, (Object) new String[0]);
    }

    /** Returns the words as a method's arguments, or null unless it takes so many integers. */
    private static Object[] arguments(Method method, String[] words) {
        Class<?>[] types = method.getParameterTypes();
        if (types.length != words.length) {
            return null;
        }
        Object[] values = new Object[types.length];
        for (int i = 0; i < types.length; i++) {
            Long n = Long.valueOf(words[i]);
            if (types[i] == int.class || types[i] == Integer.class) {
                values[i] = n.intValue();
            } else if (types[i] == long.class || types[i] == Long.class) {
                values[i] = n;
            } else if (types[i] == short.class) {
                values[i] = n.shortValue();
            } else {
                return null;
            }
        }
        return values;
    }

    /** An inner class needs an object of the class round it. */
    private static Object create(Class<?> type) throws ReflectiveOperationException {
        Class<?> outer = Modifier.isStatic(type.getModifiers()) ? null : type.getEnclosingClass();
        Constructor<?> constructor =
            outer == null ? type.getDeclaredConstructor() : type.getDeclaredConstructor(outer);
        constructor.setAccessible(true);
        return outer == null ? constructor.newInstance() : constructor.newInstance(create(outer));
    }

    /** Writes a whole number in full, whatever its type. */
    private static String text(Object result) {
        if (result instanceof BigDecimal) {
            return ((BigDecimal) result).stripTrailingZeros().toPlainString();
        }
        if (result instanceof Double || result instanceof Float) {
            double x = ((Number) result).doubleValue();
            if (x == Math.rint(x) && !Double.isInfinite(x)) {
                return new BigDecimal(x).toPlainString();
            }
        }
        return String.valueOf(result);
    }

    /** Prints a stack trace of what the learner's code threw, down to its outermost frame. */
    private static void report(Throwable caught) {
        Throwable thrown = caught;
        while (thrown.getCause() != null
            && (thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError)) {
            thrown = thrown.getCause();
        }
        StackTraceElement[] frames = thrown.getStackTrace();
        int kept = frames.length;
        while (kept > 0 && isOurs(frames[kept - 1].getClassName())) {
            kept--;
        }
        thrown.setStackTrace(Arrays.copyOf(frames, kept));
        thrown.printStackTrace();
    }

    private static boolean isOurs(String name) {
        return name.startsWith("horsewalk.") || name.startsWith("java.")
            || name.startsWith("jdk.") || name.startsWith("sun.");
    }
}
