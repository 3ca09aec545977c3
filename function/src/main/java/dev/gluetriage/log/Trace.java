package dev.gluetriage.log;

import java.util.List;

/**
 * An error's chain of exceptions, across Python, Py4J and Java.
 *
 * @param links outermost first, root last; never empty
 * @param pythonFrames of every traceback, in the order printed
 */
public record Trace(List<Link> links, List<PythonFrame> pythonFrames) {
  /**
   * One exception.
   *
   * @param type its class, or empty for a log message or a message stripped of its class
   * @param frames the few frames nearest to where it was thrown
   * @param handled whether Python was handling it when a later exception was raised
   */
  public record Link(String type, String message, List<String> frames, boolean handled) {
    public String text() {
      return type.isEmpty() || message.isEmpty() ? type + message : type + ": " + message;
    }
  }

  /** One frame of a Python traceback; {@code source} is empty if it was not printed. */
  public record PythonFrame(String file, int line, String function, String source) {}

  public static Trace parse(String text) {
    return new TraceParser().parse(text);
  }

  public Link root() {
    return links.get(links.size() - 1);
  }
}
