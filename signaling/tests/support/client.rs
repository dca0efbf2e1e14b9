use std::{
    io::{BufRead, BufReader, Read, Write},
    net::TcpStream,
};

use serde_json::{Value, json};
use tungstenite::{
    ClientRequestBuilder, Message, WebSocket, client::client_with_config, protocol::WebSocketConfig,
};

pub fn room(number: usize) -> String {
    format!("{number:032x}")
}

pub struct Response {
    pub status: u16,
    headers: Vec<String>,
    pub body: Vec<u8>,
}

/// Sends the path exactly as given, which an HTTP library would not.
pub fn get(mut stream: impl Read + Write, host: &str, path: &str, headers: &[&str]) -> Response {
    let headers: String = headers
        .iter()
        .map(|header| format!("{header}\r\n"))
        .collect();
    stream
        .write_all(format!("GET {path} HTTP/1.1\r\nhost: {host}\r\n{headers}\r\n").as_bytes())
        .unwrap();
    let mut reader = BufReader::new(stream);
    let headers: Vec<_> = (&mut reader)
        .lines()
        .map(Result::unwrap)
        .take_while(|line| !line.is_empty())
        .collect();
    let status = headers
        .first()
        .expect("no response")
        .split(' ')
        .nth(1)
        .unwrap()
        .parse()
        .unwrap();
    let mut response = Response {
        status,
        headers,
        body: Vec::new(),
    };
    response.body = vec![
        0;
        response
            .header("content-length")
            .map_or(0, |length| length.parse().unwrap())
    ];
    reader.read_exact(&mut response.body).unwrap();
    response
}

impl Response {
    pub fn header(&self, name: &str) -> Option<&str> {
        let mut headers = self.headers.iter().filter_map(|line| line.split_once(": "));
        headers
            .find(|header| header.0.eq_ignore_ascii_case(name))
            .map(|header| header.1)
    }

    pub fn text(&self) -> &str {
        str::from_utf8(&self.body).unwrap()
    }

    pub fn json(&self) -> Value {
        assert_eq!(
            (self.status, self.header("content-type")),
            (200, Some("application/json"))
        );
        serde_json::from_slice(&self.body).unwrap()
    }
}

/// Speaks the protocol as plain JSON, so that the tests notice if matchbox's types ever change it.
pub struct Peer<S = TcpStream> {
    pub socket: WebSocket<S>,
    pub id: Value,
}

impl<S: Read + Write> Peer<S> {
    pub fn knock(stream: S, host: &str, room: &str, headers: &[&str]) -> Result<Self, String> {
        let mut request =
            ClientRequestBuilder::new(format!("ws://{host}/signal/{room}").parse().unwrap());
        for (name, value) in headers.iter().filter_map(|header| header.split_once(": ")) {
            request = request.with_header(name, value);
        }
        let config = WebSocketConfig::default().read_buffer_size(4096);
        let (socket, _) =
            client_with_config(request, stream, Some(config)).map_err(|error| error.to_string())?;
        Ok(Self {
            socket,
            id: Value::Null,
        })
    }

    pub fn admitted(mut self) -> Self {
        self.id = self.next()["IdAssigned"].take();
        assert!(self.id.is_string());
        self
    }

    pub fn next(&mut self) -> Value {
        match self.socket.read().unwrap() {
            Message::Text(text) => serde_json::from_str(&text).unwrap(),
            other => panic!("expected an event, got {other:?}"),
        }
    }

    pub fn send(&mut self, request: Value) {
        self.socket
            .send(Message::text(request.to_string()))
            .unwrap();
    }

    pub fn signal(&mut self, receiver: &Value, data: impl Into<Value>) {
        self.send(json!({ "Signal": { "receiver": receiver, "data": data.into() } }));
    }

    /// Proves that the peer is still served, and that nothing else was waiting for it.
    pub fn hears_only_itself(&mut self) {
        let id = self.id.clone();
        self.signal(&id, "echo");
        assert_eq!(
            self.next(),
            json!({ "Signal": { "sender": id, "data": "echo" } })
        );
    }

    /// Checks that this peer hears of a newcomer, and that a signal gets through each way.
    pub fn meets(&mut self, newcomer: &mut Self) {
        assert_eq!(self.next(), json!({ "NewPeer": newcomer.id }));
        self.signal(&newcomer.id, "offer");
        assert_eq!(
            newcomer.next(),
            json!({ "Signal": { "sender": self.id, "data": "offer" } })
        );
        newcomer.signal(&self.id, "answer");
        assert_eq!(
            self.next(),
            json!({ "Signal": { "sender": newcomer.id, "data": "answer" } })
        );
    }

    /// The code and the reason of the close frame that must come next.
    pub fn farewell(mut self) -> String {
        match self.socket.read().unwrap() {
            Message::Close(Some(frame)) => format!("{} {}", frame.code, frame.reason),
            other => panic!("expected a close frame, got {other:?}"),
        }
    }

    /// Returns once the server has hung up.
    pub fn leave(mut self) {
        self.socket.close(None).unwrap();
        while self.socket.read().is_ok() {}
    }
}
