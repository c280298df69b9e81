package warpjudge;

import java.io.BufferedReader;
import java.io.FileOutputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.StringTokenizer;

/** Runs a LeetCode solution. See README.md for the protocol. */
final class Driver {
  private Driver() {}

  /** The arguments are the classes that may hold the entry point, likeliest first. */
  public static void main(String[] classes) throws Throwable {
    Method entry = entryPoint(classes);
    BufferedReader boards = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
    try (PrintStream answers = new PrintStream(new FileOutputStream("answers", true), true)) {
      for (String line = boards.readLine(); line != null; line = boards.readLine()) {
        StringTokenizer numbers = new StringTokenizer(line);
        int n = Integer.parseInt(numbers.nextToken());
        int[][] board = new int[n][n];
        for (int cell = 0; cell < n * n; cell++) {
          board[cell / n][cell % n] = Integer.parseInt(numbers.nextToken());
        }
        answers.println(entry.invoke(create(entry.getDeclaringClass()), (Object) board));
      }
    } catch (InvocationTargetException wrapped) {
      throw wrapped.getCause();
    }
  }

  private static Method entryPoint(String[] classes) throws ReflectiveOperationException {
    for (String name : classes) {
      for (Method method : Class.forName(name).getDeclaredMethods()) {
        if (method.getName().equals("snakesAndLadders") && method.getParameterCount() == 1) {
          method.setAccessible(true);
          return method;
        }
      }
    }
    throw new NoSuchMethodException("snakesAndLadders(int[][])");
  }

  /** Editors' plug-ins save `Solution` as an inner class, which needs an outer object. */
  private static Object create(Class<?> type) throws ReflectiveOperationException {
    boolean inner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
    Class<?> outer = type.getEnclosingClass();
    Constructor<?> constructor =
        inner ? type.getDeclaredConstructor(outer) : type.getDeclaredConstructor();
    constructor.setAccessible(true);
    return inner ? constructor.newInstance(create(outer)) : constructor.newInstance();
  }
}
