var group = new FlxTypedGroup();
var first = {name: 'first'};

function onCreate() {
    group.add(first);
    group.add({name: 'second'});
    var seen = [group.length, group.members[1].name, [for (record in group.members) record.name]];
    group.remove(first);
    seen.push(group.members[0].name);
    group.clear();
    seen.push(group.members.length);
    setVar('seen', seen);
}
