-- Two turns, as promptslot 0.1.0 stored them.
BEGIN TRANSACTION;
CREATE TABLE conversation_turns (
	sender TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	saved FLOAT NOT NULL, 
	opens_session BOOLEAN NOT NULL, 
	summary TEXT, 
	events TEXT NOT NULL, 
	PRIMARY KEY (sender, number)
);
INSERT INTO "conversation_turns" VALUES('ann',0,1.79909205305619740488e+09,1,NULL,'[{"event":"action","timestamp":1799092053.0487752,"name":"action_session_start","policy":null,"confidence":null,"action_text":null,"hide_rule_turn":false},{"event":"session_started","timestamp":1799092053.0487792},{"event":"action","timestamp":1700000000.0,"name":"action_listen","policy":null,"confidence":null,"action_text":null,"hide_rule_turn":false},{"event":"user","timestamp":1799092053.0487876,"text":"/book","parse_data":{"intent":{"name":"book"},"entities":[],"text":"/book","message_id":"1","metadata":{}},"input_channel":null,"message_id":"1","metadata":{}},{"event":"action","timestamp":1799092053.048795,"name":"table","policy":null,"confidence":null,"action_text":null,"hide_rule_turn":false},{"event":"active_loop","timestamp":1799092053.0487976,"name":"table"},{"event":"slot","timestamp":1799092053.0488029,"name":"requested_slot","value":"size"},{"event":"bot","timestamp":1799092053.0488076,"text":"How many?","data":{},"metadata":{}},{"event":"action","timestamp":1700000000.0,"name":"action_listen","policy":null,"confidence":null,"action_text":null,"hide_rule_turn":false}]');
INSERT INTO "conversation_turns" VALUES('ann',1,1.79909205306786799428e+09,0,NULL,'[{"event":"user","timestamp":1799092053.0488117,"text":"three","parse_data":{"intent":{"name":"inform"},"entities":[{"entity":"size","value":"three"}],"text":"three","message_id":"2","metadata":{}},"input_channel":null,"message_id":"2","metadata":{}},{"event":"slot","timestamp":1799092053.048814,"name":"size","value":"three"},{"event":"action","timestamp":1799092053.048815,"name":"table","policy":null,"confidence":null,"action_text":null,"hide_rule_turn":false},{"event":"slot","timestamp":1799092053.0488162,"name":"requested_slot","value":"city"},{"event":"bot","timestamp":1799092053.048817,"text":"Where?","data":{},"metadata":{}},{"event":"action","timestamp":1700000000.0,"name":"action_listen","policy":null,"confidence":null,"action_text":null,"hide_rule_turn":false}]');
CREATE INDEX ix_conversation_turns_saved ON conversation_turns (saved);
COMMIT;
