package dev.gluetriage.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.RequestStreamHandler;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import software.amazon.awssdk.services.cloudwatchlogs.CloudWatchLogsClient;
import software.amazon.awssdk.services.cloudwatchlogs.model.ResourceNotFoundException;
import software.amazon.awssdk.services.glue.GlueClient;
import software.amazon.awssdk.services.sns.SnsClient;

/** The baseline for a cold start: three calls and no work, from the function's own jar. */
public final class BareHandler implements RequestStreamHandler {
  @Override
  public void handleRequest(InputStream in, OutputStream out, Context context) throws IOException {
    String event = new String(in.readAllBytes(), UTF_8);
    String run = field(event, "jobRunId");
    String message =
        GlueClient.create()
            .getJobRun(request -> request.jobName(field(event, "jobName")).runId(run))
            .jobRun()
            .errorMessage();
    int events = 0;
    try {
      events =
          CloudWatchLogsClient.create()
              .filterLogEvents(
                  request ->
                      request
                          .logGroupName("/aws-glue/jobs/error")
                          .logStreamNamePrefix(run)
                          .filterPattern("ERROR"))
              .events()
              .size();
    } catch (ResourceNotFoundException noLogs) {
      /* Some runs have none there. */
    }
    String text = events + " errors: " + message;
    SnsClient.create()
        .publish(request -> request.topicArn(System.getenv("SNS_TOPIC_ARN")).message(text));
  }

  static String field(String json, String name) {
    int start = json.indexOf("\"" + name + "\":\"") + name.length() + 4;
    return json.substring(start, json.indexOf('"', start));
  }
}
