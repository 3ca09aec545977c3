package dev.gluetriage.redact;

import dev.gluetriage.script.syntax.Node;
import dev.gluetriage.script.syntax.Node.Form;
import dev.gluetriage.script.syntax.SourceFile;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/**
 * Finds the secrets inside a program's strings and comments, as they are found in a log. If one
 * falls on a hole in a string, what fills the hole is a secret.
 */
record SecretsInStrings(
    StringComposer composer, SecretValues values, SecretValues.Listener listener) {
  private static final int SHORTEST_WITH_A_SECRET = "pw=a".length();
  private static final int SHORTEST_CARD_NUMBER = 13;

  void search(Expression value) {
    composer.compose(value).ifPresent(text -> search(text, false));
    if (value.is(Form.LIST) || value.is(Form.CALL)) {
      command(value.children());
    } else if (value.is(Form.BLOCK) && !value.file().isScala()) {
      // A string that stands alone is a comment.
      value.children().stream()
          .filter(statement -> statement.is(Form.TEXT))
          .forEach(string -> composer.compose(string).ifPresent(text -> search(text, true)));
    } else if (value.is(Form.CONSTANT) && value.span().length() >= SHORTEST_CARD_NUMBER) {
      searchEach(value.file(), List.of(value.span()));
    }
  }

  /** What {@code replace} takes out may itself be a secret, so it is not kept as a blank is. */
  void searchReplaced(Bindings bindings) {
    StringComposer replacer = new StringComposer(bindings, (file, marker) -> {});
    bindings.nodes.forEach(call -> replacer.replaced(call).forEach(text -> search(text, false)));
  }

  /** Takes the pieces of a string or of a command that is built step by step. */
  void searchPieces(List<Expression> pieces) {
    if (pieces.stream().anyMatch(piece -> piece.is(Form.LIST))) {
      command(pieces.stream().flatMap(composer::items).toList());
    } else {
      ComposedText text = new ComposedText();
      pieces.forEach(piece -> composer.add(piece, text));
      search(text, false);
    }
  }

  /** Takes comments, which may be code, and code may run on over several of them. */
  void searchEach(SourceFile file, List<Span> comments) {
    ComposedText text = new ComposedText();
    for (Span comment : comments) {
      text.add(file, comment);
      text.addGlue("\n");
    }
    search(text, true);
  }

  private void search(ComposedText composed, boolean mayBeCode) {
    if (composed.length() < SHORTEST_WITH_A_SECRET) {
      return;
    }
    // A log may be cut short in the middle of a secret. A string is whole.
    String text = composed + "\n";
    List<Span> spans = new ArrayList<>();
    CommandLines.LOGINS.find(text, spans);
    int inLogins = spans.size();
    ShapedSecrets.URL_PASSWORDS.find(text, spans);
    int inUrls = spans.size();
    NamedSecrets.find(text, spans);
    CommandLines.find(text, spans);
    QueryLiterals.findSecrets(text, spans);
    if (mayBeCode) {
      CodeSecrets.findInCode(text, spans);
    } else {
      CodeSecrets.findInLog(text, spans);
    }
    int named = spans.size();
    ShapedSecrets.find(text, spans);
    QueryLiterals.findPersonal(text, spans);
    for (int i = 0; i < spans.size(); i++) {
      Span span = spans.get(i);
      boolean whole = span.in(text).equals(ComposedText.HOLE);
      Certainty certainty = i < named ? Certainty.POSSIBLE : Certainty.UNLIKELY;
      boolean password = i < inLogins && !mayBeCode && !span.in(text).contains(ComposedText.HOLE);
      boolean inLogin = i < inUrls;
      composed.piecesIn(
          span,
          hider(password ? Certainty.PASSWORD : certainty),
          hole -> {
            if (whole && inLogin) {
              values.follow(hole, Certainty.PASSWORD);
            } else if (whole && certainty == Certainty.POSSIBLE && isSetting(text, span)) {
              values.follow(hole, Certainty.SECRET);
            } else if (whole || certainty == Certainty.POSSIBLE) {
              values.follow(hole, SecretValues.ofPart(hole, Certainty.POSSIBLE));
            }
          });
    }
  }

  /** As in {@code password=x} and {@code 'x'}, but not in a message such as "Got the token: x". */
  private static boolean isSetting(String text, Span value) {
    return value.start() > 0 && "='\"p".indexOf(text.charAt(value.start() - 1)) >= 0;
  }

  /** The items of a list, or a call's arguments, as the words of a command. */
  private void command(List<Expression> items) {
    if (items.stream().map(Expression::node).noneMatch(SecretsInStrings::marksACommand)) {
      return;
    }
    ComposedText text = new ComposedText();
    List<Span> words = new ArrayList<>();
    for (Expression item : items) {
      int start = text.length();
      composer.add(item, text);
      words.add(new Span(start, text.length()));
      text.addGlue("','");
    }
    List<Span> spans = new ArrayList<>();
    CommandLines.findInWords(text.toString(), words, spans);
    CommandLines.LOGINS.find(text.toString(), spans);
    for (Span span : spans) {
      text.piecesIn(
          span,
          hider(Certainty.POSSIBLE),
          hole -> values.follow(hole, SecretValues.ofPart(hole, Certainty.SECRET)));
    }
  }

  private static boolean marksACommand(Node item) {
    Node first = item;
    while (first.form() != Form.LITERAL
        && first.form() != Form.LIST
        && !first.children().isEmpty()) {
      first = first.child(0);
    }
    return first.form() == Form.LITERAL
        && (first.name().startsWith("-") || CommandLines.LOGINS.mayBeIn(first.name()));
  }

  private BiConsumer<SourceFile, Span> hider(Certainty certainty) {
    return (file, literal) -> {
      String value = literal.in(file.text());
      if (!Literals.isSeparator(value)) {
        int end = literal.end() - (value.endsWith(":") ? 1 : 0);
        listener.found(file, new Span(literal.start(), end), certainty);
      }
    };
  }
}
