"""A group in which the bot is an ordinary member, in privacy mode."""

import re

from tests.botapi.chats import Chat
from tests.botapi.refusals import bad_request

_COMMAND = re.compile(r"/\w+(?:@(\w+))?")
_RIGHTS = (
    "can_be_edited can_manage_chat can_delete_messages can_manage_video_chats can_restrict_members "
    "can_promote_members can_change_info can_invite_users can_post_stories can_edit_stories "
    "can_delete_stories is_anonymous"
)


class Group(Chat):
    def __init__(self, api, title, members, supergroup, forum):
        number = next(api.ids)
        json = {"id": -number, "type": "group", "title": title}
        if supergroup or forum:
            json |= {"id": -(10**12 + number), "type": "supergroup", "is_forum": forum}
        super().__init__(api, json)
        api.chats[self.id] = self
        self.owner = members[0]
        self.members = list(members)
        self.admins = [self.owner]
        self._successor = None

    def join(self, user):
        self.members.append(user)
        self._notice(user, new_chat_members=[user.json])

    def leave(self, user):
        self.members.remove(user)
        self.admins = [admin for admin in self.admins if admin is not user]
        self._notice(user, left_chat_member=user.json)

    def add_bot(self):
        self.barred = None
        self.announce_bot(self.owner, "left", "member")
        self._notice(self.owner, new_chat_members=[self.api.bot])

    def remove_bot(self):
        self.announce_bot(self.owner, "member", "left")
        self._notice(self.owner, left_chat_member=self.api.bot)
        self.barred = f"bot was kicked from the {self.json['type']} chat"

    def open_topic(self, name):
        assert self.json.get("is_forum"), "only a forum has topics"
        root = self._notice(self.owner, forum_topic_created={"name": name, "icon_color": 7322096})
        self.topics[root.id] = root
        return root.id

    def delete_topic(self, topic):
        del self.topics[topic]
        self.messages = {key: kept for key, kept in self.messages.items() if kept.topic != topic}

    def upgrade(self):
        new = Group(self.api, self.json["title"], self.members, supergroup=True, forum=False)
        new.admins = list(self.admins)
        self._notice(self.owner, migrate_to_chat_id=new.id)
        new._notice(self.owner, migrate_from_chat_id=self.id)
        self._successor = new
        return new

    def standing(self, user):
        if user is self.owner and user in self.members:
            return {"user": user.json, "status": "creator", "is_anonymous": False}
        if user in self.admins:
            rights = dict.fromkeys(_RIGHTS.split(), False)
            return {"user": user.json, "status": "administrator", **rights}
        return {"user": user.json, "status": "member" if user in self.members else "left"}

    def check_open(self):
        if self._successor:
            reason = "group chat was upgraded to a supergroup chat"
            raise bad_request(reason, migrate_to_chat_id=self._successor.id)
        super().check_open()

    def reaches_bot(self, message):
        if self.barred:
            return False
        if command := _COMMAND.match(message.text):
            return (command[1] or "").lower() in ("", self.api.bot["username"].lower())
        return message.json.get("reply_to_message", {}).get("from") == self.api.bot

    def _notice(self, user, **fields):
        message = self.compose(user.json, fields)
        self.log.append(f"({user.name}: {next(iter(fields)).replace('_', ' ')})")
        if not self.barred:
            self.api.updates.push({"message": message.json})
        return message
