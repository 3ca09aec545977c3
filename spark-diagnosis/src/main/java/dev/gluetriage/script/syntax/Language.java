package dev.gluetriage.script.syntax;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.regex.Pattern;
import org.treesitter.TSLanguage;
import org.treesitter.TreeSitterPython;
import org.treesitter.TreeSitterScala;

/** What a job can be written in. */
public enum Language {
  PYTHON("Python"),
  SCALA("Scala");

  /** Glue starts a Scala job from an object, so every whole script has one of these. */
  private static final Pattern SCALA_WORDS =
      Pattern.compile(
          "\\b(?:object ++\\w++\\s*+(?:\\{|extends\\b|/[/*])|import ++(?:org\\.apache|com\\.amazonaws|scala)\\.)"
              + "|(?m:^package ++\\w)");

  final String title;

  Language(String title) {
    this.title = title;
  }

  /** Takes the path of a module, which is empty for the script. */
  public static Language of(String module, String text) {
    if (!module.isEmpty()) {
      return module.endsWith(".scala") ? SCALA : PYTHON;
    }
    try {
      // Python may hold such words too, but only in a string or a comment.
      return SCALA_WORDS.matcher(text).find()
              && SCALA_WORDS.matcher(new String(PYTHON.skeleton(text).bytes(), US_ASCII)).find()
          ? SCALA
          : PYTHON;
    } catch (UnreadableException notPython) {
      return SCALA;
    }
  }

  /** The first call loads its native library. */
  TSLanguage grammar() {
    return this == SCALA ? new TreeSitterScala() : new TreeSitterPython();
  }

  Skeleton skeleton(String text) throws UnreadableException {
    return this == SCALA ? new ScalaSkeleton(text) : new PythonSkeleton(text);
  }

  NodeReader reader(String text) {
    return this == SCALA ? new ScalaReader(text) : new PythonReader(text);
  }
}
