package warpjudge;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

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
    if (name.contains(".") && !name.equals("warpjudge.NoExit")) {
      return super.loadClass(name, resolve);
    }
    Class<?> loaded = findLoadedClass(name);
    if (loaded != null) {
      return loaded;
    }
    if (!FILES.containsKey(name)) {
      FILES.put(name, name.contains(".") ? read(name) : withoutExit(read(name)));
    }
    return defineClass(name, FILES.get(name), 0, FILES.get(name).length);
  }

  private static byte[] read(String name) throws ClassNotFoundException {
    try (InputStream file = getSystemResourceAsStream(name.replace('.', '/') + ".class")) {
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

  /** A class file stores each name after its length, and these two are equally long. */
  private static byte[] withoutExit(byte[] bytes) {
    String text = new String(bytes, ISO_8859_1);
    if (!text.contains("\0\4exit")) {
      return bytes;
    }
    return text.replace("\0\20java/lang/System", "\0\20warpjudge/NoExit").getBytes(ISO_8859_1);
  }
}
