var log = [];

function onCreate() {
    var handler = new CutsceneHandler();
    handler.endTime = 0.5;
    handler.onStart = () -> log.push('start');
    handler.timer(0.3, () -> log.push('second'));
    handler.timer(0.1, () -> log.push('first'));
    handler.timer(0.7, () -> log.push('late'));
    handler.finishCallback = () -> log.push('finish');
    setVar('log', log);
}
