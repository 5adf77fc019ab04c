export const KINDS = [
  ...["image", "style", "script", "frame", "object", "prefetch", "form", "fetch", "xhr", "beacon", "events", "socket"],
  ...["redirect", "popup", "worker", "shared-worker", "service-worker"],
];

/**
 * A site whose page sends every kind of request to the host in `?to=`, and tries WebRTC on the port in `?udp=`.
 * It ends by asking for `/all-tried`. Text would not do, since the popup may be the active tab by then.
 */
export function everyKindOfRequest(request, response) {
  const { pathname, searchParams } = new URL(request.url, "http://site");
  const host = searchParams.get("to");
  const to = `http://${host}`;
  if (pathname === "/all-tried") return response.end();
  if (pathname === "/redirect") return response.writeHead(302, { location: `${to}/redirect` }).end();
  if (pathname.endsWith("worker")) {
    return response.writeHead(200, { "content-type": "text/javascript" }).end(`fetch("${to}${pathname}")`);
  }
  response.writeHead(200, { "content-type": "text/html" }).end(`<link rel="stylesheet" href="${to}/style">
    <link rel="prefetch" href="${to}/prefetch"><link rel="preconnect" href="${to}"><script src="${to}/script"></script>
    <img src="${to}/image"><img src="/redirect?to=${host}"><iframe name="f" src="${to}/frame"></iframe><iframe name="g"></iframe>
    <object data="${to}/object"></object><form action="${to}/form" method="post" target="g"></form>
    <script type="module">
      document.forms[0].submit();
      const xhr = new XMLHttpRequest();
      xhr.open("GET", "${to}/xhr");
      xhr.send();
      navigator.sendBeacon("${to}/beacon");
      new EventSource("${to}/events");
      new WebSocket("ws://${host}/socket");
      new Worker("/worker?to=${host}");
      new SharedWorker("/shared-worker?to=${host}");
      open("${to}/popup");
      await Promise.allSettled([
        fetch("${to}/fetch"),
        fetch("https://${host}/secure"),
        navigator.serviceWorker.register("/service-worker?to=${host}"),
      ]);
      const udp = ${Number(searchParams.get("udp"))};
      if (udp) {
        new WebTransport("https://127.0.0.1:" + udp).ready.catch(() => {});
        const peer = new RTCPeerConnection({ iceServers: [
          { urls: "stun:127.0.0.1:" + udp },
          { urls: "turn:${host}?transport=tcp", username: "a", credential: "b" },
        ] });
        peer.createDataChannel("probe");
        await peer.setLocalDescription();
      }
      setTimeout(() => fetch("/all-tried"), 1000);
    </script>`);
}
