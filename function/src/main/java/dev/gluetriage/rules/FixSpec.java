package dev.gluetriage.rules;

import org.jspecify.annotations.Nullable;

/** A fix as a rule states it. */
public sealed interface FixSpec {
  /** Written out in the rule; {@code snippet} is code to copy. */
  record Written(Template title, Template detail, @Nullable Template snippet) implements FixSpec {}

  /** Named in the rule, and worked out for each job. */
  record Computed(Advice advice) implements FixSpec {}
}
