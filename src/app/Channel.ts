/** Carries events from a session to whatever shows them. */
export class Channel<Event> {
  private readonly listeners = new Set<(event: Event) => void>();

  /** Returns the call that ends the subscription. */
  subscribe(listener: (event: Event) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  publish(events: Iterable<Event>): void {
    for (const event of events) for (const listener of this.listeners) listener(event);
  }
}
