package dev.gluetriage.redact;

import dev.gluetriage.redact.Bindings.Value;
import dev.gluetriage.script.Node;
import dev.gluetriage.script.Node.Form;
import dev.gluetriage.script.SourceFile;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds the secrets inside a program's strings and comments, as they are found in a log. If one
 * falls on a hole in a string, what fills the hole is a secret.
 */
record SecretsInStrings(
    StringComposer composer, SecretValues values, SecretValues.Listener listener) {
  private static final int SHORTEST_WITH_A_SECRET = "pw=a".length();
  private static final int SHORTEST_CARD_NUMBER = 13;

  void search(Value value) {
    Node node = value.node();
    composer.compose(value).ifPresent(text -> search(text, false));
    if (node.form() == Form.LIST || node.form() == Form.CALL) {
      command(node.children().stream().map(value::with).toList());
    } else if (node.form() == Form.BLOCK && !value.scope().file.isScala()) {
      // A string that stands alone is a comment.
      node.children().stream()
          .filter(statement -> statement.form() == Form.TEXT)
          .forEach(
              string -> composer.compose(value.with(string)).ifPresent(text -> search(text, true)));
    } else if (node.form() == Form.CONSTANT && node.name().length() >= SHORTEST_CARD_NUMBER) {
      searchEach(value.scope().file, List.of(new Span(node.start(), node.end())));
    }
  }

  /** Takes the pieces of a string or of a command that is built step by step. */
  void searchPieces(List<Value> pieces) {
    if (pieces.stream().anyMatch(piece -> piece.node().form() == Form.LIST)) {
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
      text.add(file, comment.start(), comment.end());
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
    ShapedSecrets.findUrlPasswords(text, spans);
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
    ShapedSecrets.findOthers(text, spans);
    QueryLiterals.findPersonal(text, spans);
    PersonalIds.find(text, spans);
    for (int i = 0; i < spans.size(); i++) {
      Span span = spans.get(i);
      boolean inUrl = i < inUrls;
      Certainty certainty = i < named ? Certainty.POSSIBLE : Certainty.UNLIKELY;
      hideLiterals(composed, span, certainty);
      composed.holesIn(
          span,
          (hole, whole) -> {
            if (whole && inUrl) {
              values.follow(hole, Certainty.PASSWORD);
            } else if (whole && certainty == Certainty.POSSIBLE && isSetting(text, span)) {
              values.follow(hole, Certainty.SECRET);
            } else if (whole || certainty == Certainty.POSSIBLE) {
              values.follow(hole, SecretValues.ofPart(hole.node(), Certainty.POSSIBLE));
            }
          });
    }
  }

  /** As in {@code password=x} and {@code 'x'}, but not in a message such as "Got the token: x". */
  private static boolean isSetting(String text, Span value) {
    return value.start() > 0 && "='\"p".indexOf(text.charAt(value.start() - 1)) >= 0;
  }

  /** The items of a list, or a call's arguments, as the words of a command. */
  private void command(List<Value> items) {
    if (items.stream().map(Value::node).noneMatch(SecretsInStrings::marksACommand)) {
      return;
    }
    ComposedText text = new ComposedText();
    List<Span> words = new ArrayList<>();
    for (Value item : items) {
      int start = text.length();
      composer.add(item, text);
      words.add(new Span(start, text.length()));
      text.addGlue("','");
    }
    List<Span> spans = new ArrayList<>();
    CommandLines.findInWords(text.toString(), words, spans);
    CommandLines.findByPosition(text.toString(), spans);
    for (Span span : spans) {
      hideLiterals(text, span, Certainty.POSSIBLE);
      text.holesIn(
          span,
          (hole, whole) -> values.follow(hole, SecretValues.ofPart(hole.node(), Certainty.SECRET)));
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
        && (first.name().startsWith("-") || CommandLines.takesByPosition(first.name()));
  }

  private void hideLiterals(ComposedText text, Span span, Certainty certainty) {
    text.literalsIn(
        span,
        (file, literal) -> {
          String value = literal.in(file.text());
          if (!Literals.isSeparator(value)) {
            int end = literal.end() - (value.endsWith(":") ? 1 : 0);
            listener.found(file, new Span(literal.start(), end), certainty);
          }
        });
  }
}
