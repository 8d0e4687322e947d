package horsewalk;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;

/** Stands in for the class IO of Java 25, on any JDK. */
public final class IO {
    private static BufferedReader lines;

    private IO() { }

    public static void print(Object value) {
        System.out.print(value);
        System.out.flush();
    }

    public static void println(Object value) {
        System.out.println(value);
    }

    public static void println() {
        System.out.println();
    }

    /** Returns the next line of standard input, or null at its end. */
    public static String readln() {
        if (lines == null) {
            lines = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        }
        try {
            return lines.readLine();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static String readln(String prompt) {
        print(prompt);
        return readln();
    }
}
