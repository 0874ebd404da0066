import FoundationNetworking

extension URLSession {
  public typealias DataTaskPublisher = AnyPublisher<(data: Data, response: URLResponse), URLError>

  public func dataTaskPublisher(for url: URL) -> DataTaskPublisher { dataTaskPublisher(for: URLRequest(url: url)) }

  /// Makes the request for each subscriber. In a picture it is answered as any other request is.
  public func dataTaskPublisher(for request: URLRequest) -> DataTaskPublisher {
    AnyPublisher { receive, end in
      nonisolated(unsafe) let receive = receive
      nonisolated(unsafe) let end = end
      let task = self.dataTask(with: request) { data, response, error in
        guard let response, error == nil else { return end(error as? URLError ?? URLError(.unknown)) }
        receive((data ?? Data(), response))
        end(nil)
      }
      task.resume()
      return AnyCancellable { task.cancel() }
    }
  }
}
