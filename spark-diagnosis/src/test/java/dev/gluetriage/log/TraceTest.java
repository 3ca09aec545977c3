package dev.gluetriage.log;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class TraceTest {
  @Test
  void readsFromPythonThroughPy4jToTheJavaRoot() {
    Trace trace =
        Trace.parse(
            traceback(14, "py4j.protocol.Py4JJavaError: An error occurred while calling o1.save.")
                + """
                : org.apache.spark.SparkException: Job aborted: Lost task 1.3 (executor 1): java.io.IOException: folded
                \tat a.B.c(B.java:1) ~[b.jar:1]
                \tSuppressed: java.io.IOException: in clean-up
                \tCaused by: java.io.IOException: of the clean-up
                Caused by: java.net.SocketException: root
                """);

    assertThat(trace.links())
        .extracting(Trace.Link::type)
        .containsExactly(
            "py4j.protocol.Py4JJavaError",
            "org.apache.spark.SparkException",
            "java.io.IOException",
            "java.net.SocketException");
    assertThat(trace.links().get(0).stack()).isEqualTo(trace.pythonFrames());
    assertThat(trace.pythonFrames())
        .containsExactly(new Trace.PythonFrame("/tmp/job.py", 14, "<module>", "step()"));
  }

  @Test
  void theFirstOfChainedTracebacksIsTheRoot() {
    Trace trace =
        Trace.parse(
            traceback(1, "socket.timeout: timed out")
                + "During handling of the above exception, another exception occurred:\n"
                + traceback(2, "KeyError: 'x'"));

    assertThat(trace.links())
        .extracting(Trace.Link::text)
        .containsExactly("KeyError: 'x'", "socket.timeout: timed out");
    assertThat(trace.links()).extracting(Trace.Link::handled).containsExactly(false, true);
  }

  @Property(seed = "13", tries = 200)
  void aChainOfAnyDepthKeepsItsEnds(@ForAll @IntRange(min = 1, max = 200) int depth) {
    String text =
        "a.TopException: top\n"
            + IntStream.rangeClosed(1, depth)
                .mapToObj(i -> "\tat a.B.c(B.java:1)\nCaused by: a.DeepException: " + i + "\n")
                .collect(Collectors.joining());

    Trace trace = Trace.parse(text);

    assertThat(trace.links().get(0).message()).isEqualTo("top");
    assertThat(trace.root().message()).isEqualTo(String.valueOf(depth));
  }

  private static String traceback(int line, String error) {
    return "Traceback (most recent call last):\n  File \"/tmp/job.py\", line %s, in <module>\n    step()\n%s\n"
        .formatted(line, error);
  }
}
