package dev.gluetriage.log;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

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
   * @param stack the Python frames that were printed for it, outermost first
   * @param handled whether Python was handling it when a later exception was raised
   */
  public record Link(
      String type, String message, List<PythonFrame> stack, boolean handled, ErrorFacts facts) {
    public String text() {
      return Trace.text(type, message);
    }

    /** The text that rules see, and that its facts' positions refer to. */
    public String inOneLine() {
      return Trace.inOneLine(text());
    }

    /** Whether the job's own code raised it in so many words. */
    public boolean isRaisedByScript() {
      return facts.thrownBy(Owner.SCRIPT)
          && (stack.isEmpty()
              || stack.get(stack.size() - 1).source().matches("(?:raise|assert)\\b.*"));
    }

    /** Likewise, or with no frames to tell, whether it is of a type that scripts raise. */
    public boolean mayBeMadeUp() {
      boolean untraced =
          stack.isEmpty()
              ? facts.stated(Fact.THROWN_BY).isEmpty()
              : stack.get(stack.size() - 1).source().isEmpty() && facts.thrownBy(Owner.SCRIPT);
      return isRaisedByScript() || (untraced && !type.isEmpty());
    }

    /** Whether it says more than its type does. */
    public boolean hasMessage() {
      return !message.isEmpty() && !message.equals("null");
    }
  }

  /** One frame of a Python traceback; {@code source} is empty if it was not printed. */
  public record PythonFrame(String file, int line, String function, String source) {
    private static final Pattern LIBRARY =
        Pattern.compile(
            "-packages/|/lib(?:64)?/python|/(?:pyspark|py4j|awsglue\\w*+|boto3|botocore|pandas|numpy|awswrangler)/|^/opt/|/runscript\\.py|^<|\\.(?:pyx|pxi|c)$");

    /** False for the job's script and its own modules. */
    public boolean inLibrary() {
      return LIBRARY.matcher(file).find();
    }

    public boolean isTopLevel() {
      return function.equals("<module>") || function.isEmpty();
    }

    public String fileName() {
      return file.substring(file.lastIndexOf('/') + 1);
    }
  }

  public static Trace parse(String text) {
    return new TraceParser().parse(text);
  }

  public Link root() {
    return links.get(links.size() - 1);
  }

  /** The last exception to be raised, or the log message if there is none. */
  public Link outermost() {
    return links.stream().filter(link -> !link.type().isEmpty()).findFirst().orElse(links.get(0));
  }

  /** The exception nearest the root that has something to say. */
  public Link mostTelling() {
    for (int i = links.size() - 1; i >= 0; i--) {
      if (links.get(i).hasMessage() && !links.get(i).type().isEmpty() && !isWrapper(links.get(i))) {
        return links.get(i);
      }
    }
    return root();
  }

  /** Without the exceptions that the script's handlers raised on top of the one they caught. */
  public Trace withoutHandlers() {
    for (int i = links.size() - 2; i >= 0; i--) {
      List<Link> caught = links.subList(i + 1, links.size());
      if (links.get(i).isRaisedByScript()
          && caught.stream().anyMatch(link -> !link.stack().isEmpty())) {
        return new Trace(caught, pythonFrames);
      }
    }
    return this;
  }

  public boolean hasException() {
    return !outermost().type().isEmpty();
  }

  private static boolean isWrapper(Link link) {
    return link.message().startsWith("An error occurred while calling")
        || link.message().startsWith("Job aborted");
  }

  static String text(String type, String message) {
    return type.isEmpty() || message.isEmpty() ? type + message : type + ": " + message;
  }

  static String inOneLine(String text) {
    return text.lines().map(String::strip).collect(Collectors.joining(" "));
  }
}
