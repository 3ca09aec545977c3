package dev.gluetriage.deliver.sns;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.diagnose.Finding;
import dev.gluetriage.render.Alert;
import dev.gluetriage.render.ChatMarkup;
import dev.gluetriage.render.JsonReport;
import dev.gluetriage.render.Links;
import dev.gluetriage.render.TextReport;
import dev.gluetriage.render.Wording;
import dev.gluetriage.rooterror.FirstError;
import dev.gluetriage.store.Keys;
import dev.gluetriage.support.Clip;
import dev.gluetriage.support.Hash;
import dev.gluetriage.support.Json;
import java.util.List;
import java.util.Map;

/** An alert's subject, and its body in each of SNS's formats. */
public final class SnsBodies {
  static final String SUBJECT = "subject";
  static final String TEXT = "text";
  static final String JSON = "json";
  static final String AMAZON_Q = "amazonQ";

  /** All bodies share one DynamoDB item of 400 KB, and a char can be three bytes. */
  private static final int BODY_LIMIT = 30_000;

  /** Leaves room for the rest, so that neither code nor the footer is cut. */
  static final int CODE_LIMIT = 15_000;

  private SnsBodies() {}

  public static Map<String, String> of(Alert alert, String kind) {
    String json = JsonReport.of(alert).toString();
    String subject = subject(Wording.headline(alert, 99));
    String text = Clip.to(BODY_LIMIT, TextReport.forMessage(alert, CODE_LIMIT));
    String brief = json.length() <= BODY_LIMIT ? json : withoutFixes(Json.object(json));
    return Map.of(SUBJECT, subject, TEXT, text, JSON, brief, AMAZON_Q, amazonQ(alert, kind));
  }

  /** ASCII is the one thing that every version of SNS's rules for a subject allows. */
  static String subject(String headline) {
    return headline.replace("…", "~").replaceAll("[^ -~]", "?");
  }

  /** Only a fix's code and Glue's message have no bound of their own. */
  private static String withoutFixes(ObjectNode report) {
    report
        .withArray("fixes")
        .forEach(fix -> ((ObjectNode) fix).putNull("command").putNull("snippet").putNull("patch"));
    report
        .withArray("gaps")
        .add("The fixes' commands and patches: they are too long for a message.");
    return report
        .put("glueMessage", Clip.to(2_000, report.path("glueMessage").asText()))
        .toString();
  }

  /** Its markup is the chat client's own, so a run's text is set off as it is for Slack. */
  private static String amazonQ(Alert alert, String kind) {
    Finding finding = alert.finding();
    List<String> lead = Wording.opening(alert);
    FirstError first = finding == null ? null : finding.firstError();
    String error =
        finding == null ? "" : "\n\n" + (first == null ? Wording.glueMessage(alert) : first.text());
    String quoted = ChatMarkup.fenced(String.join("\n", lead.subList(1, lead.size())) + error);
    String link = ChatMarkup.link(Links.run(alert.event()), alert.event().runKind().linkLabel());
    List<String> steps =
        alert.fixList().fixes().stream()
            .map(fix -> ChatMarkup.inline(Wording.oneLine(fix.title()), 348))
            .toList();
    String thread = Hash.of(Keys.job(alert.event()), alert.diagnosis().fingerprint().failure());
    return new AmazonQMessage(
            ChatMarkup.inline(Wording.headline(alert, 200), AmazonQMessage.TITLE_LIMIT),
            String.join("\n", lead.get(0), quoted, link),
            kind,
            new AmazonQMessage.AlertFields(
                alert.event().runId(), steps, thread, Wording.what(alert)))
        .json();
  }
}
