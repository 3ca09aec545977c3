package dev.gluetriage.settings;

import dev.gluetriage.support.Yaml;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a route says of how its jobs are started. Whatever it leaves out is null.
 *
 * @param runLink an address in which {@code {name}} stands for the run's argument {@code --name}
 * @param inputArguments the arguments that say what a run works on, each with its dashes
 */
public record Orchestration(
    @Nullable Starter startedBy, @Nullable String runLink, @Nullable List<String> inputArguments) {
  static final String KEYS = "startedBy, runLink, inputArguments";
  static final Orchestration NONE = new Orchestration(null, null, null);

  private static final int MOST_ARGUMENTS = 12;

  public enum Starter {
    AIRFLOW("Airflow"),
    STEP_FUNCTIONS("Step Functions"),
    GLUE("Glue");

    public final String title;

    Starter(String title) {
      this.title = title;
    }
  }

  static Orchestration read(Yaml entry) {
    Yaml starter = entry.get("startedBy");
    Yaml link = entry.get("runLink");
    Yaml inputs = entry.get("inputArguments");
    if (link.present() && !starter.present() && !entry.hasMistake()) {
      throw link.error("needs startedBy beside it, such as startedBy: airflow");
    }
    boolean listed = entry.entries().containsKey("inputArguments");
    if (listed && inputs.items().isEmpty() && !entry.hasMistake()) {
      throw inputs.error("is empty; list the arguments, such as [--table, --day], or write none");
    }
    if (inputs.items().size() > MOST_ARGUMENTS) {
      throw inputs.error("may list at most " + MOST_ARGUMENTS + " arguments");
    }
    return new Orchestration(
        starter.present() ? starter.choice(Starter.class) : null,
        link.optionalText(
            "https?://[\\w.:-]++[/?#](?:[^\\s{}<>|\\p{Cc}]|\\{[\\w.-]++})*+",
            "an address in which {name} stands for an argument, such as https://airflow.example.com/dags/{dag_id}"),
        !listed
            ? null
            : inputs.items().size() == 1 && RouteReader.saysNone(inputs.items().get(0))
                ? List.of()
                : inputs.list(Orchestration::name));
  }

  /** With the other's settings where it has none. */
  Orchestration or(Orchestration other) {
    Orchestration starter = startedBy == null ? other : this;
    return new Orchestration(
        starter.startedBy,
        starter.runLink,
        inputArguments == null ? other.inputArguments : inputArguments);
  }

  /** As Glue has it, whether or not it was written with its dashes. */
  public static String argument(String name) {
    return name.startsWith("--") ? name : "--" + name;
  }

  private static String name(Yaml value) {
    return argument(
        value.text(
            "(?:--)?\\w[\\w.-]{0,57}", "an argument's name, or a list such as [--table, --day]"));
  }
}
