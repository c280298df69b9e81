package warpjudge;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.Map;

/** Loads the user's classes anew, so that their static variables start anew. */
final class FreshLoader extends ClassLoader {
  private static final Map<String, byte[]> FILES = new HashMap<>();

  @Override
  protected synchronized Class<?> loadClass(String name, boolean resolve)
      throws ClassNotFoundException {
    // The user's classes are in no package.
    if (name.contains(".")) {
      return super.loadClass(name, resolve);
    }
    Class<?> loaded = findLoadedClass(name);
    if (loaded != null) {
      return loaded;
    }
    if (!FILES.containsKey(name)) {
      FILES.put(name, read(name));
    }
    return defineClass(name, FILES.get(name), 0, FILES.get(name).length);
  }

  private static byte[] read(String name) throws ClassNotFoundException {
    try (InputStream file = getSystemResourceAsStream(name + ".class")) {
      if (file == null) {
        throw new ClassNotFoundException(name);
      }
      byte[] bytes = new byte[file.available()];
      new DataInputStream(file).readFully(bytes);
      return bytes;
    } catch (IOException error) {
      throw new ClassNotFoundException(name, error);
    }
  }
}
