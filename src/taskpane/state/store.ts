import { type Failure, failureOf } from "./failure";

export type Step = "read" | "inspect" | "watch" | "save" | "select" | "build";
export type Failures = Partial<Record<Step, Failure>>;

/** State for `useSyncExternalStore`, with the latest failure of each step. */
export class Store<State extends { failures: Failures }> {
  private readonly listeners = new Set<() => void>();

  constructor(protected state: State) {}

  readonly getState = (): State => this.state;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  protected async attempt(step: Step, work: () => Promise<void>): Promise<void> {
    this.setFailure(step, undefined);
    try {
      await work();
    } catch (error) {
      const retry = (): void => void this.attempt(step, work);
      this.setFailure(step, failureOf(error, retry));
    }
  }

  protected setFailure(step: Step, failure: Failure | undefined): void {
    if (failure === this.state.failures[step]) return;
    this.update({ failures: { ...this.state.failures, [step]: failure } } as Partial<State>);
  }

  protected update(change: Partial<State>): void {
    this.state = { ...this.state, ...change };
    this.listeners.forEach((listener) => listener());
  }
}
