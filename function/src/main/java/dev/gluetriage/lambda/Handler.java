package dev.gluetriage.lambda;

import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.RequestStreamHandler;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;

/**
 * The Lambda's entry point. A cold start is mostly class loading, and the runtime's loader takes
 * one class at a time, so {@link Assembly} runs in a standard loader, which every thread can use at
 * once.
 */
public final class Handler implements RequestStreamHandler {
  private final ClassLoader loader =
      new URLClassLoader(
          new URL[] {Handler.class.getProtectionDomain().getCodeSource().getLocation()},
          RequestStreamHandler.class.getClassLoader());
  private final RequestStreamHandler assembly;

  public Handler() throws ReflectiveOperationException {
    adoptLoader();
    try {
      assembly =
          loader
              .loadClass(Assembly.class.getName())
              .asSubclass(RequestStreamHandler.class)
              .getConstructor()
              .newInstance();
    } catch (InvocationTargetException e) {
      // Lambda reports only the outermost message.
      throw new IllegalStateException(String.valueOf(e.getCause()), e);
    }
  }

  @Override
  public void handleRequest(InputStream input, OutputStream output, Context context)
      throws IOException {
    adoptLoader();
    assembly.handleRequest(input, output, context);
  }

  /** The SDK finds its interceptors through the thread's loader, which new threads inherit. */
  private void adoptLoader() {
    Thread.currentThread().setContextClassLoader(loader);
  }
}
