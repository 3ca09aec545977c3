package dev.gluetriage.cli.check;

import static dev.gluetriage.script.Statements.callee;

import dev.gluetriage.script.Flow;
import dev.gluetriage.script.Node;
import dev.gluetriage.script.Node.Form;
import dev.gluetriage.script.SourceFile;
import dev.gluetriage.script.Statements;
import dev.gluetriage.script.Step;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the handlers that let a run succeed after its write has failed. */
final class SwallowedExceptions {
  private static final Pattern CATCHES_ALL =
      Pattern.compile(
          "(?s)except(?:\\s*+|[^:]*\\b(?:Base)?Exception\\b[^:]*+):.*"
              + "|catch.*\\bcase\\s++(?:\\w++\\s*+(?::\\s*+(?:Exception|Throwable)\\s*+)?|NonFatal\\(\\w++\\)\\s*+)=>.*");

  /** With no run to show otherwise, a function so named is taken to do as it says. */
  private static final Pattern NAMED_AS_FAILING =
      Pattern.compile("(?:fail|abort|die|(?:re)?raise)(?:[_A-Z]\\w*+)?");

  private final SourceFile file;
  private final List<Step> writes;
  private final Set<String> failingFunctions;
  private final List<Node> failures;

  SwallowedExceptions(Flow flow) {
    file = flow.script();
    writes = flow.writesOfRows().toList();
    failingFunctions =
        file.root()
            .andBelow()
            .filter(
                node ->
                    node.form() == Form.FUNCTION
                        && !node.name().isEmpty()
                        && node.andBelow().anyMatch(this::fails))
            .map(Node::name)
            .collect(Collectors.toSet());
    failures = file.root().andBelow().filter(this::fails).toList();
  }

  Stream<Hit> hits() {
    return writes.stream()
        .flatMap(
            write ->
                write.site().enclosing().stream()
                    .filter(around -> around.form() == Form.TRY)
                    .flatMap(attempt -> attempt.children().stream().skip(1))
                    .filter(handler -> CATCHES_ALL.matcher(file.text(handler)).matches())
                    .filter(handler -> swallows(handler, write)))
        .map(handler -> new Hit("swallowed-exception", file.lineAt(handler.start())));
  }

  private boolean swallows(Node handler, Step write) {
    boolean passesOn =
        handler.andBelow().anyMatch(node -> fails(node) || failingFunctions.contains(callee(node)));
    boolean writesAnotherWay =
        writes.stream().anyMatch(other -> other.site().enclosing().contains(handler));
    // It may note the failure or try again, and fail the run further on.
    boolean notes =
        write
                .site()
                .innermostLoop()
                .filter(loop -> loop.contains(handler) && isRetry(loop))
                .isPresent()
            || handler.andBelow().anyMatch(SwallowedExceptions::keepsAValue);
    boolean failsLater = failures.stream().anyMatch(failure -> failure.start() >= handler.end());
    return !passesOn && !writesAnotherWay && !(notes && failsLater);
  }

  private static boolean isRetry(Node loop) {
    return loop.name().equals("while") || callee(loop.child(1)).matches("range|to|until");
  }

  private static boolean keepsAValue(Node node) {
    return Statements.keepsAValue(node)
        || (node.form() == Form.OPERATOR && node.name().equals("+="))
        || callee(node).matches("append|add");
  }

  private boolean fails(Node node) {
    return Statements.fails(node, file) || NAMED_AS_FAILING.matcher(callee(node)).matches();
  }
}
