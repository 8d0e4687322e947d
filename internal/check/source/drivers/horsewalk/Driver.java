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
 * <p>Its arguments are a class, a method, and the class whose main prepares for the call, if one is to. It calls the
 * method for each line "a b c" of its input, and writes the result after a mark. For the method main, the line is
 * the input and what it prints is the result. Each call has a class loader of its own, and so fresh static fields.
 */
public final class Driver {
    private Driver() { }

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

    /** Answers until the input ends. The exit code is 1 if a call threw. */
    public static void main(String[] args) throws IOException, ReflectiveOperationException {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        PrintStream replies = System.out;
        int status = 0;
        for (String line = requests.readLine(); line != null; line = requests.readLine()) {
            String reply = "";
            try {
                reply = answer(new Loader(), args, line);
            } catch (InvocationTargetException | ExceptionInInitializerError e) {
                report(e.getCause());
                status = 1;
            }
            replies.print("\036horsewalk ");
            replies.println(reply.trim().replace('\n', ' '));
            replies.flush();
        }
        System.exit(status);
    }

    private static String answer(ClassLoader loader, String[] args, String line) throws ReflectiveOperationException {
        Printed printed = new Printed();
        System.setOut(new PrintStream(printed, true));
        System.setIn(new ByteArrayInputStream(line.concat("\n").getBytes(StandardCharsets.UTF_8)));
        Class<?> owner = loader.loadClass(args[0]);
        if ("main".equals(args[1])) {
            runMain(owner);
            return printed.toString();
        }
        if (args.length > 2) {
            prepare(loader.loadClass(args[2]));
        }
        for (Method method : owner.getDeclaredMethods()) {
            Object[] values = method.getName().equals(args[1]) ? arguments(method, line.split(" ")) : null;
            if (values != null) {
                method.setAccessible(true);
                return text(method.invoke(Modifier.isStatic(method.getModifiers()) ? null : create(owner), values));
            }
        }
        throw new NoSuchMethodException(args[1]);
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

    private static void runMain(Class<?> owner) throws ReflectiveOperationException {
        Method main = owner.getDeclaredMethod("main", String[].class);
        main.setAccessible(true);
        main.invoke(null, (Object) new String[0]);
    }

    /** Returns null unless the method takes three integers. */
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
        Constructor<?> constructor = outer == null ? type.getDeclaredConstructor() : type.getDeclaredConstructor(outer);
        constructor.setAccessible(true);
        return outer == null ? constructor.newInstance() : constructor.newInstance(create(outer));
    }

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

    /** Prints a stack trace down to the learner's outermost frame. */
    private static void report(Throwable thrown) {
        StackTraceElement[] frames = thrown.getStackTrace();
        int kept = frames.length;
        while (kept > 0 && isOurs(frames[kept - 1].getClassName())) {
            kept--;
        }
        thrown.setStackTrace(Arrays.copyOf(frames, kept));
        thrown.printStackTrace();
    }

    private static boolean isOurs(String name) {
        return name.startsWith("horsewalk.") || name.startsWith("java.") || name.startsWith("jdk.") || name.startsWith("sun.");
    }
}
