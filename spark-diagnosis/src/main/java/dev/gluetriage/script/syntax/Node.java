package dev.gluetriage.script.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A piece of a script, in the few forms that Python and Scala share.
 *
 * @param name what its {@link Form} says
 * @param start where it starts in the file's text; {@code end} is just past it
 */
public record Node(Form form, String name, List<Node> children, int start, int end) {
  public enum Form {
    /** A variable's name. */
    NAME,
    /** A number, a boolean or None, as written. */
    CONSTANT,
    /** A string, of LITERALs and of the expressions between them. */
    TEXT,
    /** A stretch of a string, as written. */
    LITERAL,
    /** The named attribute of its child. */
    ATTRIBUTE,
    /** What is called, and then the arguments. */
    CALL,
    /** A named argument, or a parameter with any default. */
    KEYWORD,
    /** {@code *} or {@code **} before its child. */
    SPLAT,
    LIST,
    /** Keys and values in turn. A SPLAT stands as a key, with an empty value. */
    DICT,
    /** The collection, and the index. It is named {@code slice} if it is one. */
    INDEX,
    /** The named operator between, or before, its children. */
    OPERATOR,
    /** A LIST of parameters, the body, and any decorators. A lambda has no name. */
    FUNCTION,
    /** A LIST of its constructor's parameters, the body, and its base classes. */
    CLASS,
    /** Scala's singleton: its body. */
    OBJECT,
    /** The target, and the value. */
    ASSIGN,
    /** Named {@code global} or {@code nonlocal}: the NAMEs that it declares. */
    GLOBAL,
    RETURN,
    YIELD,
    RAISE,
    /** Named {@code break} or {@code continue}. */
    JUMP,
    /** Statements in order. Its value is the last one's. */
    BLOCK,
    /** The condition, what runs if it holds, and any else. */
    BRANCH,
    /** The subject, and then each case as an OTHER of its pattern and its body. */
    MATCH,
    /** A LIST of the context managers, and the body. */
    WITH,
    /**
     * The variable, what it runs over or the condition, the body, and any else. The name is the
     * keyword.
     */
    LOOP,
    /** The body, and then each HANDLER. */
    TRY,
    /**
     * Named {@code except}, {@code else} or {@code finally}: its body, what it catches, and a
     * KEYWORD that names the error.
     */
    HANDLER,
    /** Binds its name to the dotted path that is its child's name. */
    IMPORT,
    OTHER
  }

  public Node child(int index) {
    return children.get(index);
  }

  public Stream<Node> childrenFrom(int first) {
    return children.stream().skip(first);
  }

  /** The last name of what it calls, or empty. */
  public String callee() {
    return form == Form.CALL && !children.isEmpty() ? child(0).name : "";
  }

  /** Of a call, the argument with this name, or else at this position, counted from 0. */
  public Optional<Node> argument(int position, String keyword) {
    return childrenFrom(1)
        .filter(given -> given.form == Form.KEYWORD && given.name.equals(keyword))
        .map(given -> given.child(0))
        .findFirst()
        .or(() -> childrenFrom(1 + position).findFirst().filter(at -> at.form != Form.KEYWORD));
  }

  /** A node that the script does not have, in this one's place. */
  public Node made(Form newForm, String newName, Node... parts) {
    return new Node(newForm, newName, List.of(parts), start, end);
  }

  /** Itself and all below it, in the order of the text. */
  public Stream<Node> andBelow() {
    List<Node> all = new ArrayList<>();
    collect(all);
    return all.stream();
  }

  /** Whether it is this very node, and not one that looks the same in another file. */
  @SuppressWarnings("ReferenceEquality")
  public boolean is(Node other) {
    return this == other;
  }

  public boolean holdsStatements() {
    return switch (form) {
      case BLOCK, BRANCH, MATCH, LOOP, WITH, TRY, FUNCTION, CLASS, OBJECT -> true;
      default -> false;
    };
  }

  public boolean contains(Node other) {
    return start <= other.start && other.end <= end;
  }

  private void collect(List<Node> all) {
    all.add(this);
    children.forEach(child -> child.collect(all));
  }
}
