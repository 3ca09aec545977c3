package dev.gluetriage.deliver;

/** Pages for the responder's own alarms. It needs no table, which may be what is down. */
public interface AlarmPager {
  /** A CloudWatch alarm, with what it means. */
  record Alarm(String account, String region, String name, String text) {}

  void trigger(Alarm alarm, Delivery delivery) throws SendException, InterruptedException;

  /** It does nothing if the alarm has no open page. */
  void resolve(Alarm alarm, Delivery delivery) throws SendException, InterruptedException;
}
