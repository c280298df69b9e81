package warpjudge;

import java.io.InputStream;
import java.io.PrintStream;

/**
 * Stands in for `System` in a class that calls `exit`, and is loaded anew for each run. A program
 * that needs more of `System` fails here, and then gets a process for each board.
 */
public final class NoExit {
  public static final InputStream in = System.in;
  public static final PrintStream out = System.out;
  public static final PrintStream err = System.err;

  private NoExit() {}

  public static void exit(int code) {
    Many.exit(code);
  }

  public static void arraycopy(Object from, int start, Object to, int place, int length) {
    System.arraycopy(from, start, to, place, length);
  }

  public static String getenv(String name) {
    return System.getenv(name);
  }

  public static String getProperty(String name) {
    return System.getProperty(name);
  }
}
