package dev.gluetriage.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.RequestStreamHandler;
import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.time.Background;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * The least that a cold start could take with the AWS SDK: one of each of the function's calls,
 * with as many as possible side by side, and nothing done with the replies.
 */
public final class IdleHandler implements RequestStreamHandler {
  @Override
  public void handleRequest(InputStream in, OutputStream out, Context context) throws IOException {
    String event = new String(in.readAllBytes(), UTF_8);
    String job = BareHandler.field(event, "jobName");
    String run = BareHandler.field(event, "jobRunId");
    String bucket = "aws-glue-assets-111122223333-us-east-1";
    String table = System.getenv("INCIDENT_TABLE");
    Map<String, AttributeValue> key = Map.of("id", AttributeValue.fromS(run));
    AwsClients aws = new AwsClients("us-east-1", null, AwsClients.Patience.USUAL);
    Stream.<Callable<Object>>of(
            () ->
                List.of(
                    aws.glue().getJobRun(request -> request.jobName(job).runId(run)),
                    aws.glue().getJob(request -> request.jobName(job)),
                    aws.glue().getJobRuns(request -> request.jobName(job))),
            () ->
                aws.logs()
                    .filterLogEvents(
                        request ->
                            request.logGroupName("/aws-glue/jobs/error").logStreamNamePrefix(run)),
            () ->
                List.of(
                    aws.s3().listObjectsV2(request -> request.bucket(bucket)),
                    aws.s3()
                        .getObject(request -> request.bucket(bucket).key("sparkHistoryLogs/" + run))
                        .readAllBytes()),
            () ->
                List.of(
                    aws.table().getItem(request -> request.tableName(table).key(key)),
                    aws.table().putItem(request -> request.tableName(table).item(key))),
            () ->
                List.of(
                    aws.secrets().getSecretValue(request -> request.secretId("slack")), aws.sns()))
        .map(Background::start)
        .toList()
        .forEach(Background::join);
    aws.sns().publish(request -> request.topicArn(System.getenv("SNS_TOPIC_ARN")).message(job));
  }
}
