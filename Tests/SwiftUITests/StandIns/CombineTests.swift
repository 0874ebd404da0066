import Combine
import XCTest

final class CombineTests: XCTestCase {
  private func events(of publisher: some Publisher, while work: () -> Void = {}) -> [String] {
    var events: [String] = []
    let subscription = publisher.sink(receiveCompletion: { events.append("\($0)") }) { events.append("\($0)") }
    work()
    subscription.cancel()
    return events
  }

  func testOperatorsChain() {
    let chain = [1, 2, 2, 3, 4].publisher.removeDuplicates().dropFirst().filter { $0 != 3 }.scan(0, +).map { $0 * 10 }
    XCTAssertEqual(events(of: chain.receive(on: DispatchQueue.main)), ["20", "60", "finished"])
  }

  func testCombineLatestWaitsForBothAndKeepsNil() {
    let (number, word) = (CurrentValueSubject<Int?, Never>(1), PassthroughSubject<String, Never>())
    let seen = events(of: number.combineLatest(word).map { "\($0 ?? 0)\($1)" }) {
      word.send("a")
      number.send(nil)
      word.send(completion: .finished)
      number.send(completion: .finished)
    }
    XCTAssertEqual(seen, ["1a", "0a", "finished"])
  }

  func testFailuresTravel() {
    let future = Future<Int, CancellationError> { $0(.failure(CancellationError())) }
    XCTAssertEqual(events(of: future.replaceError(with: 7)), ["7", "finished"])
  }

  func testNothingWaitsForTheClock() {
    XCTAssertEqual(events(of: Just(1).debounce(for: .seconds(1), scheduler: RunLoop.main)), [])
    XCTAssertEqual(events(of: Timer.publish(every: 0, on: .main, in: .common).autoconnect()), [])
  }

  func testNestedPublishersFinishWhenAllHave() {
    let inner = PassthroughSubject<Int, Never>()
    let all = [1, 2].publisher.flatMap { first in inner.prepend(first) }
    let latest = [1, 2].publisher.map { first in inner.prepend(first) }.switchToLatest()
    let work = {
      inner.send(7)
      inner.send(completion: .finished)
    }
    XCTAssertEqual(events(of: all, while: work), ["1", "2", "7", "7", "finished"])
    XCTAssertEqual(events(of: latest, while: work), ["1", "2", "7", "finished"])
    XCTAssertEqual(events(of: Publishers.MergeMany([Just(1), Just(2)]).collect()), ["[1, 2]", "finished"])
    let path = \String.count
    XCTAssertEqual(events(of: Just("ab").map(path)), ["2", "finished"])
    XCTAssertEqual(events(of: Publishers.Sequence<[Int], Never>(sequence: [4, 5]).first()), ["4", "finished"])
  }

  func testAnErrorIsRetriedAndThenCaught() {
    var tries = 0
    let numbers = Deferred { ["1", "x", "3"].publisher.handleEvents(receiveSubscription: { _ in tries += 1 }) }
      .map { Data($0.utf8) }.decode(type: Int.self, decoder: JSONDecoder())
    XCTAssertEqual(events(of: numbers.retry(1).catch { _ in Just(0) }), ["1", "1", "0", "finished"])
    XCTAssertEqual(tries, 2)
  }
}
