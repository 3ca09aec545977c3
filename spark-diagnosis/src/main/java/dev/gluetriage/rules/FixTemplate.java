package dev.gluetriage.rules;

import dev.gluetriage.support.Template;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A fix as a rule states it. */
public sealed interface FixTemplate {
  /** The details that it uses. */
  List<String> blanks();

  /** Written out in the rule; {@code snippet} is code to copy. */
  record Written(Template title, Template detail, @Nullable Template snippet, boolean changesOutput)
      implements FixTemplate {
    @Override
    public List<String> blanks() {
      return Stream.of(title, detail, snippet)
          .filter(Objects::nonNull)
          .flatMap(template -> template.names().stream())
          .toList();
    }
  }

  /** Named in the rule, and worked out for each job. */
  record Computed(ComputedFix advice) implements FixTemplate {
    @Override
    public List<String> blanks() {
      return advice == ComputedFix.IAM_STATEMENT
          ? List.of("action", "resource", "operation", "path", "principal")
          : List.of();
    }
  }
}
