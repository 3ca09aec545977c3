package dev.gluetriage.script;

import dev.gluetriage.script.syntax.Node;
import dev.gluetriage.script.syntax.SourceFile;
import dev.gluetriage.support.Lists;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Where a script does something, and how it got there.
 *
 * @param node the call; for SQL, the call that runs it
 * @param position of the method's name, or of the keyword in SQL
 * @param callers the calls that led here, outermost first
 * @param enclosing the loops, try statements, handlers and callbacks around it, outermost first
 */
public record Site(
    SourceFile file, Node node, int position, List<Site> callers, List<Node> enclosing) {
  public int line() {
    return file.lineAt(position);
  }

  /** The call, as it is written. */
  public String text() {
    return call().file.text(node);
  }

  /** Itself if it is in the script, or else the script's call that led to it. */
  public Site inScript() {
    return file.isScript()
        ? this
        : callers.stream()
            .filter(caller -> caller.file.isScript())
            .reduce((outer, inner) -> inner)
            .orElse(this);
  }

  /** Whether a traceback could give this line of the script for it. Python versions differ. */
  public boolean isAtLine(int line) {
    return call().inScript().spans(line);
  }

  /** Whether the call is on this line of its own file. */
  public boolean spans(int line) {
    SourceFile own = call().file;
    return own.lineAt(node.start()) <= line && line <= own.lineAt(node.end());
  }

  /** Likewise, for a line that Spark or a traceback gives with its file's name. */
  public boolean isAt(String fileName, int line) {
    SourceFile own = call().file;
    return spans(line) && (own.isScript() || ("/" + own.module()).endsWith("/" + fileName));
  }

  /** The calls that led here, outermost first, and then itself. */
  public List<Site> path() {
    return Lists.plus(callers, this);
  }

  /** The call on its path at which the other's path goes another way. Both are in one function. */
  public Site partingFrom(Site other) {
    List<Site> theirs = other.path();
    return IntStream.range(0, Math.min(path().size(), theirs.size()))
        .filter(depth -> !path().get(depth).node.is(theirs.get(depth).node))
        .mapToObj(path()::get)
        .findFirst()
        .orElse(this);
  }

  /** Whether the two are reached through different branches of one statement. */
  public boolean excludes(Site other) {
    Site mine = partingFrom(other);
    Node theirs = other.partingFrom(this).node;
    return mine.file
        .root()
        .andBelow()
        .filter(
            around ->
                around.form() == Node.Form.BRANCH
                    || around.form() == Node.Form.MATCH
                    || around.form() == Node.Form.TRY)
        .filter(around -> around.contains(mine.node) && around.contains(theirs))
        .flatMap(around -> around.childrenFrom(1))
        .anyMatch(branch -> branch.contains(mine.node) != branch.contains(theirs));
  }

  public Optional<Node> innermostLoop() {
    return enclosing.stream()
        .filter(around -> around.form() == Node.Form.LOOP)
        .reduce((outer, inner) -> inner);
  }

  Site at(SourceFile otherFile, int otherPosition) {
    // What is written in another file is reached through this call.
    return new Site(
        otherFile, node, otherPosition, otherFile.equals(file) ? callers : path(), enclosing);
  }

  /** Itself, or for what is written in another file, the site in the file that has the call. */
  private Site call() {
    return callers.stream().filter(caller -> caller.node.is(node)).findFirst().orElse(this);
  }
}
