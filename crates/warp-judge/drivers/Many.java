package warpjudge;

import java.io.BufferedInputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.jar.JarFile;

/** Runs a whole program again and again. See README.md for the protocol. */
public final class Many {
  /** The real stdout, which a program cannot close through this. */
  private static final OutputStream STDOUT =
      new FileOutputStream(FileDescriptor.out) {
        @Override
        public void close() {}
      };

  private Many() {}

  /** The argument is the main class, or a jar that names it. */
  public static void main(String[] words) throws Exception {
    String mainClass = words[0].endsWith(".jar") ? mainClassOf(words[0]) : words[0];
    InputStream requests = System.in;
    try (PrintStream replies = new PrintStream(new FileOutputStream("../replies", true), true)) {
      replies.println("ready");
      while (requests.read() != -1) {
        replies.println(run(mainClass) ? "ok" : "error");
      }
    }
  }

  private static String mainClassOf(String path) throws IOException {
    try (JarFile jar = new JarFile(path)) {
      return jar.getManifest().getMainAttributes().getValue("Main-Class");
    }
  }

  private static boolean run(String mainClass) throws Exception {
    try (InputStream input = new BufferedInputStream(new FileInputStream("../input"))) {
      System.setIn(input);
      System.setOut(new PrintStream(STDOUT));
      boolean succeeded = callMain(mainClass);
      joinOtherThreads();
      return succeeded;
    }
  }

  private static boolean callMain(String mainClass) throws ReflectiveOperationException {
    Method main = new FreshLoader().loadClass(mainClass).getMethod("main", String[].class);
    main.setAccessible(true);
    try {
      main.invoke(null, (Object) new String[0]);
      return true;
    } catch (InvocationTargetException wrapped) {
      wrapped.getCause().printStackTrace();
      return false;
    }
  }

  /** Programs start a thread to get a bigger stack. */
  private static void joinOtherThreads() throws InterruptedException {
    Thread[] threads = new Thread[Thread.activeCount()];
    for (int index = Thread.enumerate(threads) - 1; index >= 0; index--) {
      if (threads[index] != Thread.currentThread() && !threads[index].isDaemon()) {
        threads[index].join();
      }
    }
  }
}
