package warpjudge;

import java.io.BufferedReader;
import java.io.FileOutputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

/** Calls a Java or Kotlin solution's function. See README.md for the protocol. */
final class Calls {
  private Calls() {}

  /** The arguments: the function, its number of parameters, and the classes that may hold it. */
  public static void main(String[] words) throws Exception {
    Method function = find(words);
    BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
    try (PrintStream replies = new PrintStream(new FileOutputStream("../replies", true), true)) {
      replies.println("ready");
      for (String line = requests.readLine(); line != null; line = requests.readLine()) {
        replies.println(call(function, new StringTokenizer(line)));
      }
    }
  }

  private static Method find(String[] words) throws ReflectiveOperationException {
    for (int index = 2; index < words.length; index++) {
      for (Method method : methodsOf(words[index])) {
        if (method.getName().equals(words[0])
            && method.getParameterCount() == Integer.parseInt(words[1])) {
          method.setAccessible(true);
          return method;
        }
      }
    }
    throw new NoSuchMethodException(words[0]);
  }

  private static Method[] methodsOf(String name) {
    try {
      return Class.forName(name).getDeclaredMethods();
    } catch (ClassNotFoundException missing) {
      return new Method[0];
    }
  }

  private static String call(Method function, StringTokenizer numbers) throws Exception {
    List<Object> arguments = new ArrayList<>();
    for (Class<?> type : function.getParameterTypes()) {
      int rows = Integer.parseInt(numbers.nextToken());
      int width = Integer.parseInt(numbers.nextToken());
      arguments.add(read(type, new int[] {rows, width}, 0, numbers));
    }
    try {
      boolean isStatic = Modifier.isStatic(function.getModifiers());
      Object owner = isStatic ? null : create(function.getDeclaringClass());
      Object answer = function.invoke(owner, arguments.toArray());
      return answer == null ? "ok" : "ok " + answer;
    } catch (InvocationTargetException wrapped) {
      wrapped.getCause().printStackTrace();
      return "error";
    }
  }

  /** A matrix, a row or a cell. Judges use arrays or lists, so the parameter's type decides. */
  private static Object read(Class<?> type, int[] sizes, int depth, StringTokenizer numbers) {
    if (depth == sizes.length) {
      return Integer.valueOf(numbers.nextToken());
    }
    List<Object> items = new ArrayList<>();
    while (items.size() < sizes[depth]) {
      items.add(read(type.isArray() ? type.getComponentType() : type, sizes, depth + 1, numbers));
    }
    if (!type.isArray()) {
      return items;
    }
    Object array = Array.newInstance(type.getComponentType(), items.size());
    for (int index = 0; index < items.size(); index++) {
      Array.set(array, index, items.get(index));
    }
    return array;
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
