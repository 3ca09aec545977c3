package dev.gluetriage.doctor;

import dev.gluetriage.ask.Bedrock;
import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.doctor.Check.Area;
import dev.gluetriage.doctor.Check.Status;
import dev.gluetriage.settings.Model;
import dev.gluetriage.settings.Settings;
import dev.gluetriage.support.Background;
import dev.gluetriage.support.TimeBudget;
import dev.gluetriage.support.Words;
import java.util.Optional;

/** Asks the model a question of a few tokens, which holds nothing of any run. */
final class ModelCheck {
  private ModelCheck() {}

  /** Empty if the settings name no model. */
  static Optional<Check> of(Settings settings, AwsClients aws, TimeBudget budget) {
    Model model = settings.model();
    if (model == null) {
      return Optional.empty();
    }
    String subject = "The model " + model.name();
    if (settings.modelToAsk().isEmpty()) {
      return Optional.of(
          Area.SETTINGS.check(subject, Status.NOTE, Words.of("asking.doctor.not-quoted")));
    }
    String answered = Words.of("asking.doctor.answered", "count", model.questionsPerDay());
    return Optional.of(
        Background.start(
                () -> {
                  new Bedrock(aws, model).answer(Words.of("asking.doctor.question"));
                  return Area.SETTINGS.check(subject, Status.OK, answered);
                })
            .await(budget.until(TimeBudget.Phase.COLLECTION), error -> failed(subject, error)));
  }

  private static Check failed(String subject, Throwable error) {
    Check check = Area.SETTINGS.failed(subject, Words.of("asking.doctor.failed"), error);
    return check.status() == Status.PROBLEM
        ? check.withDetail(Words.of("asking.doctor.advice", "detail", check.detail()))
        : check;
  }
}
