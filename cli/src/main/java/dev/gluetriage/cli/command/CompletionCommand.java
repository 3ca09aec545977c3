package dev.gluetriage.cli.command;

import dev.gluetriage.cli.option.Subcommand;
import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code glue-triage completion}. */
@Command(name = "completion")
public final class CompletionCommand extends Subcommand {

  @Spec private CommandSpec spec = CommandSpec.create();

  @Override
  public Integer call() {
    console().out().println(AutoComplete.bash("glue-triage", spec.root().commandLine()));
    return ANSWERED;
  }
}
