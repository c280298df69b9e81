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
  private static final OutputStream STDOUT = new FileOutputStream(FileDescriptor.out);

  /** Null while the program runs. Once it is set, what the program prints no longer counts. */
  private static volatile Integer exitCode;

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

  /** What `System.exit` does in a quick run. */
  public static void exit(int code) {
    if (exitCode == null) {
      exitCode = code;
    }
    throw new Error("The program has ended.");
  }

  private static String mainClassOf(String path) throws IOException {
    try (JarFile jar = new JarFile(path)) {
      return jar.getManifest().getMainAttributes().getValue("Main-Class");
    }
  }

  private static boolean run(String mainClass) throws Exception {
    exitCode = null;
    try (InputStream input = new BufferedInputStream(new FileInputStream("../input"))) {
      System.setIn(input);
      System.setOut(new PrintStream(new Output()));
      boolean succeeded = callMain(mainClass);
      joinOtherThreads();
      return exitCode == null ? succeeded : exitCode == 0;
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

  /** The real stdout, which a program cannot close through this. */
  private static final class Output extends OutputStream {
    @Override
    public void write(int oneByte) throws IOException {
      write(new byte[] {(byte) oneByte}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int start, int length) throws IOException {
      if (exitCode == null) {
        STDOUT.write(bytes, start, length);
      }
    }
  }
}
